import { HOUSE, potOf, sum } from '@baize/rules';
import { inPairs } from '../../redis/reader.js';
import type { Store } from '../../redis/store.js';
import { MAX_AMENDMENTS } from '../../documents/amendment.js';
import { parseStoredTable } from '../../tables/stored-table.js';
import { THROUGH } from '../../ledger/checkpoint.js';
import { post, readEntries } from '../../ledger/entries.js';
import { parsePot, potTotal } from '../../ledger/pot.js';
import { checkContests } from './contests.js';
import { findSharedLogins } from './logins.js';

const MAX_ATTEMPTS = 20;

export interface Audit {
  accounts: number;
  entries: number;
  chips: { accounts: number; pots: number; house: number };
  /** Empty when the books balance. */
  problems: string[];
  /** What could not be checked, and why. */
  unchecked: string[];
}

/** Reads all that the ledger must explain, at one moment. */
async function readTotals(store: Store) {
  const { keys } = store;
  const [scores, house, pots, tables, amendments, checkpoint, [last]] = await store.run<
    [string[], string | null, string[], string[], string[], string[], [string][]]
  >([
    ['ZRANGE', keys.balances, 0, -1, 'WITHSCORES'],
    ['GET', keys.house],
    ['HGETALL', keys.pots],
    ['HGETALL', keys.tables],
    ['HGETALL', keys.amendments],
    ['HGETALL', keys.checkpoint],
    ['XREVRANGE', keys.ledger, '+', '-', 'COUNT', 1],
  ]);
  return {
    balances: new Map(inPairs(scores).map(([id, chips]) => [id, Number(chips)])),
    house: Number(house),
    pots: Object.fromEntries(inPairs(pots)),
    tables: Object.fromEntries(inPairs(tables)),
    amendments: new Map(inPairs(amendments)),
    checkpoint: Object.fromEntries(inPairs(checkpoint)),
    lastEntry: last?.[0],
  };
}

type Totals = Awaited<ReturnType<typeof readTotals>>;

function isLive({ tables, amendments }: Totals, tableId: string, handId: string): boolean {
  const changes = Array.from(
    { length: MAX_AMENDMENTS },
    (_, at) => amendments.get(`${tableId}:${at + 1}`) ?? '{}',
  );
  const hand = parseStoredTable(tables[tableId] ?? '', changes)?.state.hand;
  return hand?.id === handId && !hand.result;
}

interface Sums {
  totals: Map<string, number>;
  entries: number;
  /** The ids of entries that cannot be read. */
  damaged: string[];
}

async function compare(store: Store, stored: Totals, { totals, entries, damaged }: Sums): Promise<Audit> {
  const problems = damaged.map((id) => `Ledger entry ${id} is damaged.`);
  const held = new Map([...stored.balances, [HOUSE, stored.house]]);
  let inPots = 0;
  for (const [tableId, json] of Object.entries(stored.pots)) {
    const pot = parsePot(json);
    if (!pot || !isLive(stored, tableId, pot.handId)) {
      problems.push(`The pot at table ${tableId} belongs to no live hand.`);
    }
    if (pot) held.set(potOf(pot.handId), potTotal(pot));
    inPots += potTotal(pot);
  }
  const nameOf = async (party: string) => {
    const json = await store.read((redis, keys) => redis.hget(keys.accounts, party));
    return json ? `${(JSON.parse(json) as { login: string }).login} (${party})` : party;
  };
  for (const party of new Set([...held.keys(), ...totals.keys()])) {
    const [holds, due] = [held.get(party) ?? 0, totals.get(party) ?? 0];
    if (holds !== due)
      problems.push(`${await nameOf(party)} holds ${holds} chips, but its entries come to ${due}.`);
    if (holds < 0 && party !== HOUSE)
      problems.push(`${await nameOf(party)} has a negative balance, ${holds}.`);
  }
  const chips = { accounts: sum([...stored.balances.values()]), pots: inPots, house: stored.house };
  const imbalance = chips.accounts + chips.pots + chips.house;
  if (imbalance !== 0) problems.push(`All balances together come to ${imbalance}, not to zero.`);
  const contests = await checkContests(store);
  problems.push(...(await findSharedLogins(store)), ...contests.problems);
  return { accounts: stored.balances.size, entries, chips, problems, unchecked: contests.unchecked };
}

/** Orders two stream ids. No id comes before every id. */
function isAfter(id: string | null, other: string | null): boolean {
  const [ms = -1, count = 0] = id?.split('-').map(Number) ?? [];
  const [otherMs = -1, otherCount = 0] = other?.split('-').map(Number) ?? [];
  return ms > otherMs || (ms === otherMs && count > otherCount);
}

/** Adds the entries to the checkpoint. Null if a node folded some away before they were read. */
async function addUp(store: Store, { checkpoint, lastEntry }: Totals): Promise<Sums | null> {
  const { [THROUGH]: through = null, ...folded } = checkpoint;
  const totals = new Map(Object.entries(folded).map(([party, chips]) => [party, Number(chips)]));
  const sums: Sums = { totals, entries: 0, damaged: [] };
  for (let readTo = through; lastEntry && isAfter(lastEntry, readTo);) {
    const page = await readEntries(store, readTo ? `(${readTo}` : '-', lastEntry);
    if (isAfter(await store.read((redis, keys) => redis.hget(keys.checkpoint, THROUGH)), readTo)) return null;
    for (const { id, transfers } of page) {
      post(totals, transfers);
      if (transfers.length === 0) sums.damaged.push(id);
    }
    sums.entries += page.length;
    readTo = page.at(-1)?.id ?? lastEntry;
  }
  return sums;
}

/** Compares every balance with the ledger. Safe beside live servers: it stops at the entry that the balances reached. */
export async function audit(store: Store): Promise<Audit> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const stored = await readTotals(store);
    const sums = await addUp(store, stored);
    if (sums) return compare(store, stored, sums);
  }
  throw new Error('The ledger kept being folded while it was read. Try again when the room is quieter.');
}
