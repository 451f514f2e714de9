// What the room's switches and a mute forbid. Both are read afresh, so that they hold on every node at once.
import type { Failure, Reply } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { readControls, type StartFlags } from '../redis/room-controls.js';
import type { Store } from '../redis/store.js';
import { isStaff, type StoredAccount } from './account.js';
import { readAccount } from './directory.js';
import { BANNED, SESSION_EXPIRED } from './sessions.js';

interface Sources {
  store: Store;
  settings: StartFlags;
}

const read = ({ store, settings }: Sources, accountId: string) =>
  Promise.all([readAccount(store, accountId), readControls(store, settings)]);

export async function refusalToChat(sources: Sources, accountId: string): Promise<Failure | null> {
  const [player, { chat }] = await read(sources, accountId);
  if (!player) return SESSION_EXPIRED;
  if (player.account.banned) return BANNED;
  if (player.account.muted) return refuse('muted', 'Staff have muted you.');
  return chat || isStaff(player.account) ? null : refuse('chat_off', 'Staff have turned chat off.');
}

/** For a table or a contest. `name` is the one that its opener chose, if they did. */
export async function checkOpener(
  sources: Sources,
  accountId: string,
  name: string | undefined,
): Promise<Reply<{ account: StoredAccount }>> {
  const [player, { staffOnlyTables }] = await read(sources, accountId);
  if (!player) return SESSION_EXPIRED;
  if (staffOnlyTables && !isStaff(player.account))
    return refuse('not_staff', 'Only staff can open tables and contests just now.');
  return player.account.muted && name !== undefined
    ? refuse('muted', 'Staff have muted you, so you can’t choose a name. Leave the name empty.')
    : { ok: true, account: player.account };
}
