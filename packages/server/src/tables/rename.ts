import { displayNameOf, type StoredAccount } from '../accounts/account.js';
import type { Store } from '../redis/store.js';
import { tableIdsOf } from './listing.js';
import { storeCommands } from './stored-commands.js';

/** Has an account's tables show the name that it now goes by. */
export async function renameAtTables(store: Store, account: StoredAccount): Promise<void> {
  const by = { playerId: account.id, name: displayNameOf(account) };
  const tableIds = await tableIdsOf(store, account.id);
  await storeCommands(
    store,
    tableIds.map((tableId) => ({ type: 'rename', tableId, by })),
  );
}
