import { type Person, programFlag } from '@baize/rules';
import { displayNameOf, type StoredAccount } from '../accounts/account.js';
import { readAccounts } from '../accounts/directory.js';
import { updateGuestName } from '../accounts/names.js';
import type { Store } from '../redis/store.js';
import { tableIdsOf } from './listing.js';
import { openContestsOf } from './open-contests.js';
import { loadTable, seatedAccounts } from './stored-table.js';
import { storeCommands } from './stored-commands.js';
import type { Tables } from './tables.js';

/** Has an account's tables and unfinished contests show the name that it now goes by. */
export async function renameAtTables(store: Store, account: StoredAccount): Promise<void> {
  const by = { playerId: account.id, name: displayNameOf(account), ...programFlag({ program: account.bot }) };
  const [tableIds, codes] = await Promise.all([
    tableIdsOf(store, account.id),
    openContestsOf(store, account.id),
  ]);
  await storeCommands(store, [
    ...tableIds.map((tableId) => ({ type: 'rename' as const, tableId, by })),
    ...codes.map((code) => ({ type: 'rename' as const, code, by })),
  ]);
}

/** A member who has sat down as "Willow (2)" gets the name back from a guest who had it before they registered. */
export async function reclaimName(
  { store, tables }: { store: Store; tables: Tables },
  tableId: string,
  by: Person,
): Promise<void> {
  const { playerId, name } = by;
  const { table } = await loadTable(store, tableId, []);
  if (!table?.state.seats.some((seat) => seat?.playerId === playerId && seat.name !== name)) return;
  const seated = (await readAccounts(store, seatedAccounts(table.state))).flatMap(
    (player) => player?.account ?? [],
  );
  if (seated.find(({ id }) => id === playerId)?.guest !== false) return;
  for (const guest of seated.filter((account) => account.guest)) {
    const marked = await updateGuestName(store, guest);
    if (!marked) continue;
    await tables.run({ type: 'rename', tableId, by: { playerId: marked.id, name: displayNameOf(marked) } });
    await tables.run({ type: 'rename', tableId, by });
    await renameAtTables(store, marked);
  }
}
