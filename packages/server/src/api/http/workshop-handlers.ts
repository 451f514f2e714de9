import type { workshopRouteSchemas } from '@baize/protocol';
import { openProgramSession } from '../../accounts/log-in.js';
import { deleteBot, handIn, listBots, readBot, saveBot } from '../../accounts/workshop/saved-bots.js';
import type { Services } from '../services.js';
import { type Handlers, own } from './handling.js';

export function workshopHandlersFor(node: Services): Pick<Handlers, keyof typeof workshopRouteSchemas> {
  const { store, settings } = node;
  return {
    'GET /api/me/bots': own(async ({ account }) => ({ bots: await listBots(store, account) })),
    'GET /api/me/bots/:id': own(({ account }, input) => readBot(store, account, input)),
    'POST /api/me/bots/save': own(({ account }, input) => saveBot(store, settings.limits, account, input)),
    'POST /api/me/bots/delete': own(async ({ account }, { id }) => {
      const reply = await deleteBot(store, account, id);
      return reply.ok ? null : reply;
    }),
    'POST /api/me/bots/hand-in': own(({ account }, input) => handIn(store, account, input)),
    'POST /api/me/program-session': own(async (caller) => {
      const reply = await openProgramSession(node, caller);
      return reply.ok ? { token: reply.token, account: reply.account } : reply;
    }),
  };
}
