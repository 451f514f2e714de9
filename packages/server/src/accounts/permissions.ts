// What the room's switches and a mute forbid. Both are read afresh, so that they hold on every node at once.
import type { Reply } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { readControls, type StartFlags } from '../redis/room-controls.js';
import type { Store } from '../redis/store.js';
import { isStaff, type StoredAccount } from './account.js';
import { readAccount } from './directory.js';
import { SESSION_EXPIRED } from './session-ends.js';

interface Sources {
  store: Store;
  settings: StartFlags;
}

/** For a table or a contest. `name` is the one that its opener chose, if they did. */
export async function checkOpener(
  { store, settings }: Sources,
  accountId: string,
  name: string | undefined,
): Promise<Reply<{ account: StoredAccount }>> {
  const [player, { staffOnlyTables }] = await Promise.all([
    readAccount(store, accountId),
    readControls(store, settings),
  ]);
  if (!player) return SESSION_EXPIRED;
  if (staffOnlyTables && !isStaff(player.account))
    return refuse('not_staff.opening', 'Only staff can open tables and contests just now.');
  return player.account.muted && name !== undefined
    ? refuse('muted.title', 'Staff have muted you, so you can’t choose a name. Leave the name empty.')
    : { ok: true, account: player.account };
}
