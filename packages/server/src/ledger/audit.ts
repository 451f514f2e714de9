import { HOUSE, potOf, sum } from '@baize/rules';
import type { Store } from '../store/store.js';
import { parseStoredTable } from '../tables/stored-table.js';
import { THROUGH } from './checkpoint.js';
import { ledgerEntries, post } from './entries.js';
import { parsePot, potTotal } from './pot.js';

const MAX_ATTEMPTS = 20;

export interface Audit {
  accounts: number;
  entries: number;
  chips: { accounts: number; pots: number; house: number };
  /** Empty when the books balance. */
  problems: string[];
}

type Hash = Record<string, string>;

/** Reads all that the ledger must explain, at one moment. */
async function readBooks(store: Store) {
  const replies = await store.read((redis, keys) =>
    redis
      .multi()
      .zrange(keys.balances, '0', '-1', 'WITHSCORES')
      .get(keys.house)
      .hgetall(keys.pots)
      .hgetall(keys.tables)
      .hgetall(keys.checkpoint)
      .xrevrange(keys.ledger, '+', '-', 'COUNT', 1)
      .exec(),
  );
  const [scores, house, pots, tables, checkpoint, [last]] = (replies ?? []).map(([error, reply]) => {
    if (error) throw error;
    return reply;
  }) as [string[], string | null, Hash, Hash, Hash, [string][]];
  const balances = new Map<string, number>();
  const flat = scores.flat();
  for (let i = 0; i < flat.length; i += 2) balances.set(flat[i] ?? '', Number(flat[i + 1]));
  return { balances, house: Number(house), pots, tables, checkpoint, lastEntry: last?.[0] };
}

type Books = Awaited<ReturnType<typeof readBooks>>;

function isLive(tableJson: string | undefined, handId: string): boolean {
  const hand = parseStoredTable(tableJson ?? '')?.state.hand;
  return hand?.id === handId && !hand.result;
}

async function compare(
  store: Store,
  books: Books,
  totals: Map<string, number>,
  entries: number,
): Promise<Audit> {
  const problems: string[] = [];
  const held = new Map([...books.balances, [HOUSE, books.house]]);
  let inPots = 0;
  for (const [tableId, json] of Object.entries(books.pots)) {
    const pot = parsePot(json);
    if (!pot || !isLive(books.tables[tableId], pot.handId)) {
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
  const chips = { accounts: sum([...books.balances.values()]), pots: inPots, house: books.house };
  const imbalance = chips.accounts + chips.pots + chips.house;
  if (imbalance !== 0) problems.push(`All balances together come to ${imbalance}, not to zero.`);
  return { accounts: books.balances.size, entries, chips, problems };
}

/** Holds every balance against the ledger. Safe beside live servers: it stops at the entry that the balances reached. */
export async function audit(store: Store): Promise<Audit> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const books = await readBooks(store);
    const { [THROUGH]: through = null, ...folded } = books.checkpoint;
    const totals = new Map(Object.entries(folded).map(([party, chips]) => [party, Number(chips)]));
    let entries = 0;
    for await (const { transfers } of books.lastEntry ? ledgerEntries(store, books.lastEntry) : []) {
      post(totals, transfers);
      entries += 1;
    }
    const result = await compare(store, books, totals, entries);
    // A node may have folded entries away before they were read, which would look like a fault.
    const moved = (await store.read((redis, keys) => redis.hget(keys.checkpoint, THROUGH))) !== through;
    if (result.problems.length === 0 || !moved) return result;
  }
  throw new Error('The ledger kept being folded while it was read. Try again when the room is quieter.');
}
