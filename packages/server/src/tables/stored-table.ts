import { checkTable, type FullTable } from '@baize/rules';
import { attempt } from '../base/attempt.js';
import { MAX_AMENDMENTS, parseAmended } from '../documents/amendment.js';
import type { DocumentKeys, Versioned } from '../documents/version.js';
import { NO_ACCOUNT, ownersOf, parsePot, type PotRecord } from '../ledger/pot.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';

const LOAD_TABLE = loadScript('load-table');

export const TABLE_KEYS: DocumentKeys = { whole: 'tables', amendments: 'amendments', versions: 'versions' };

export interface StoredTable {
  state: FullTable;
  /** A private table's invitation. */
  invite: string | null;
}

/** What Redis held of a table at one moment. */
export interface LoadedTable extends Versioned {
  tableId: string;
  /** Null if there is no such table, or it cannot be read. */
  table: StoredTable | null;
  pot: PotRecord | null;
  /** Those of everyone seated, at least. */
  balances: Map<string, number>;
  /** The balances that the rules last asked for. If one was not among those read, it is read next time. */
  askedFor?: { accountId: string }[];
  stamp: number;
  /** Set once the table has been found broken: its next commit is a refund. */
  fault?: { cause: unknown };
}

export const seatedAccounts = ({ seats }: FullTable): string[] =>
  seats.flatMap((seat) => (seat && !seat.bot ? [seat.playerId] : []));

/** Null where the text is not even the outline of a table, or an amendment is damaged or missing. */
export const parseStoredTable = (json: string, amendments: (string | null)[] = []): StoredTable | null =>
  attempt(() => {
    const table = parseAmended([json, ...amendments]) as StoredTable;
    seatedAccounts(table.state);
    return typeof table.state.options.private === 'boolean' ? table : null;
  });

export const isSound = ({ state }: StoredTable): boolean => attempt(() => checkTable(state)) !== null;

type Row = [
  stamp: string,
  version: string | null,
  state: string | null,
  amendments: (string | null)[],
  pot: string | null,
  balances: (string | null)[],
];

/** Reads a table with the balances of `accountIds` and of its players. A good guess at those saves a round trip. */
export async function loadTable(
  store: Store,
  tableId: string,
  accountIds: Iterable<string>,
): Promise<LoadedTable> {
  const ids = [...new Set(accountIds)];
  // A loop, unlike a call to itself, hands readings to their callers in the order that Redis made them.
  for (;;) {
    const [stamp, version, state, amendments, potJson, chips] = await store.run<Row>(LOAD_TABLE, [
      tableId,
      MAX_AMENDMENTS,
      ...ids,
    ]);
    const table = state === null ? null : parseStoredTable(state, amendments);
    const pot = potJson === null ? null : parsePot(potJson);
    const needed = [...(table ? seatedAccounts(table.state) : []), ...ownersOf(pot?.stakes)];
    const missing = needed.filter((id) => !ids.includes(id));
    if (missing.length > 0) {
      ids.push(...new Set(missing));
      continue;
    }
    const balances = new Map(ids.map((id, index) => [id, Number(chips[index] ?? NO_ACCOUNT)]));
    return {
      tableId,
      version: version ?? '',
      table,
      amendments: amendments.length,
      pot,
      balances,
      stamp: Number(stamp),
    };
  }
}
