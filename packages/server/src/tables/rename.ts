import { displayNameOf, type StoredAccount } from '../accounts/account.js';
import type { Store } from '../redis/store.js';
import { tableIdsOf } from './listing.js';
import { openContestsOf } from './open-contests.js';
import { storeCommands } from './stored-commands.js';

/** Has an account's tables and unfinished contests show the name that it now goes by. */
export async function renameAtTables(store: Store, account: StoredAccount): Promise<void> {
  const by = { playerId: account.id, name: displayNameOf(account) };
  const [tableIds, codes] = await Promise.all([
    tableIdsOf(store, account.id),
    openContestsOf(store, account.id),
  ]);
  await storeCommands(store, [
    ...tableIds.map((tableId) => ({ type: 'rename' as const, tableId, by })),
    ...codes.map((code) => ({ type: 'rename' as const, code, by })),
  ]);
}
