import { chatIdOfContest, type Reply, type Session } from '@baize/protocol';
import { type AccountBalance, ownView } from '../../accounts/account.js';
import { findAccount, NO_SUCH_PLAYER } from '../../accounts/directory.js';
import { admitGuest, logIn, register } from '../../accounts/log-in.js';
import { dismissNotices } from '../../accounts/notices.js';
import {
  changePassword,
  editDetails,
  giveName,
  keepGuest,
  signOutEverywhere,
} from '../../accounts/own-account.js';
import { refill, refillOffer } from '../../accounts/refill.js';
import { type Caller, logOut } from '../../accounts/sessions.js';
import { infoForStrangers } from '../../accounts/strangers.js';
import { reportTo } from '../../base/periodic.js';
import { NO_SUCH_CONTEST } from '../../contests/stored-contest.js';
import { refusalOfGuess } from '../../limits/code-guesses.js';
import { readLines } from '../../redis/chat-lines.js';
import { readBoard } from '../../queries/board.js';
import { useStaffLink } from '../../operator/staff/staff-link.js';
import { readProfile } from '../../queries/profile.js';
import { readLeaderboard } from '../../queries/leaderboard.js';
import type { Services } from '../services.js';
import { readSummaries, tableIdsOf } from '../../tables/listing.js';
import { renameAtTables } from '../../tables/rename.js';
import { contestHandlersFor } from './contest-handlers.js';
import { handHandlersFor } from './hand-handlers.js';
import { type Handlers, own, readerOf, viewerOf, type Visitor } from './handling.js';
import { tableHandlersFor } from './table-handlers.js';
import { workshopHandlersFor } from './workshop-handlers.js';

const session = (reply: Reply<Session>) =>
  reply.ok ? { token: reply.token, account: reply.account } : reply;
const noContent = (reply: Reply) => (reply.ok ? null : reply);

/** What each route does, once its input has been parsed. */
export function handlersFor(node: Services): Handlers {
  const { store, settings, log } = node;
  const limitHistoryRead = <Result>(visitor: Visitor, read: () => Promise<Result>) =>
    node.throttles.historyReads.join(readerOf(visitor), read);
  const account = (reply: Reply<AccountBalance>) => (reply.ok ? ownView(reply, settings.limits) : reply);

  async function tablesOf({ account }: Caller, wanted?: string) {
    const tableIds = [...(await tableIdsOf(store, account.id)), ...(wanted ? [wanted] : [])];
    return (await readSummaries(store, tableIds)).map(({ options }) => options);
  }

  async function renamed(reply: Reply<AccountBalance>) {
    // The name is changed whatever happens now, so a failure must not be answered with "nothing was changed".
    if (reply.ok)
      await renameAtTables(store, reply.account).catch(reportTo(log, 'rename a player at their tables'));
    return account(reply);
  }

  return {
    ...contestHandlersFor(node),
    ...tableHandlersFor(node),
    ...handHandlersFor(node),
    ...workshopHandlersFor(node),
    'GET /api/room': (_, { isStranger }) => (isStranger ? infoForStrangers(node.info) : node.info),
    'POST /api/sessions': async (input, peer) => session(await logIn(node, input, peer)),
    'POST /api/accounts': async (input, peer) => session(await register(node, input, peer)),
    'POST /api/guests': async (input, peer) => session(await admitGuest(node, input, peer)),
    'POST /api/staff-link': (input, { caller }) =>
      useStaffLink(node, input, caller?.account).then(() => null),
    'DELETE /api/sessions/current': own((caller) => logOut(store, caller).then(() => null)),
    'DELETE /api/sessions': own(async (caller) => noContent(await signOutEverywhere(node, caller))),

    'GET /api/me': own((caller) => ownView(caller, settings.limits)),
    'PATCH /api/me': own(async (caller, input) => account(await editDetails(node, caller, input))),
    'POST /api/me/password': own(async (caller, input, peer) =>
      noContent(await changePassword(node, caller, input, peer)),
    ),
    'GET /api/me/refill': own(async (caller, { tableId }) =>
      refillOffer(node, caller, await tablesOf(caller, tableId)),
    ),
    'POST /api/me/refill': own(async (caller, { tableId }) =>
      account(await refill(node, caller, await tablesOf(caller, tableId))),
    ),
    'POST /api/me/keep': own(async (caller, input, peer) =>
      renamed(await keepGuest(node, caller, input, peer)),
    ),
    'POST /api/me/name': own(async (caller, { name }) => renamed(await giveName(node, caller, name))),
    'POST /api/me/notices/read': own(async (caller, { ids }) =>
      account(await dismissNotices(store, caller.account.id, ids)),
    ),

    'GET /api/contests/:code/chat': async ({ code }, visitor) => {
      const refusal = await refusalOfGuess(node, code, {
        address: visitor.address,
        accountId: viewerOf(visitor),
      });
      if (refusal) return refusal;
      return (await node.contests.read(code)).state
        ? { lines: await readLines(store, chatIdOfContest(code)) }
        : NO_SUCH_CONTEST;
    },
    'GET /api/leaderboard': () => readLeaderboard(store),
    'GET /api/leaderboard/:board': ({ board, offset }, visitor) =>
      limitHistoryRead(visitor, () => readBoard(store, board, offset, visitor.caller?.account.id)),
    'GET /api/players/:login': async ({ login }, visitor) => {
      const player = await findAccount(store, login);
      return player ? limitHistoryRead(visitor, () => readProfile(store, player)) : NO_SUCH_PLAYER;
    },
  };
}
