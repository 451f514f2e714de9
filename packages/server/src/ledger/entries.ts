import type { Transfer } from '@baize/rules';
import { parseStored } from '../base/attempt.js';
import type { Store } from '../redis/store.js';

const PAGE = 500;

export interface LedgerEntry {
  /** A Redis stream id: the time in milliseconds, a dash and a counter. */
  id: string;
  /** None if the entry is damaged: the ledger writes no entry without one. */
  transfers: Transfer[];
}

type Row = [from: string, to: string, amount: number, reason: string];

/** Transfers as the ledger lists them, without the brackets, so that a batch can join several. */
export const encodeTransfers = (transfers: Transfer[]): string =>
  JSON.stringify(transfers.map(({ from, to, amount, reason }): Row => [from, to, amount, reason])).slice(
    1,
    -1,
  );

export function decodeTransfers(json: string): Transfer[] {
  const isSound = (rows: Row[]) => rows.every(([, , amount]) => Number.isSafeInteger(amount) && amount > 0);
  return (parseStored(json, isSound) ?? []).map(([from, to, amount, reason]) => ({
    from,
    to,
    amount,
    reason,
  }));
}

export async function readEntries(
  store: Store,
  from: string,
  through: string,
  count = PAGE,
): Promise<LedgerEntry[]> {
  const page = await store.read((redis, keys) => redis.xrange(keys.ledger, from, through, 'COUNT', count));
  return page.map(([id, [, json = '']]) => ({ id, transfers: decodeTransfers(json) }));
}

/**
 * Shows `visit` every entry that has not been folded away, oldest first, and gives the checkpoint that they add to.
 * Null if a node folded some away before they were read.
 */
export async function readLedger(
  store: Store,
  visit: (entry: LedgerEntry) => void,
): Promise<Map<string, number> | null> {
  const [fields, [oldest]] = await store.run<[string[], [string][]]>([
    ['HGETALL', store.keys.checkpoint],
    ['XRANGE', store.keys.ledger, '-', '+', 'COUNT', 1],
  ]);
  // Each page begins with the entry that the last one stopped short of.
  for (let next = oldest?.[0]; next;) {
    const page = await readEntries(store, next, '+', PAGE + 1);
    if (page[0]?.id !== next) return null;
    page.slice(0, PAGE).forEach(visit);
    next = page[PAGE]?.id;
  }
  return new Map(fields.flatMap((party, at) => (at % 2 === 0 ? [[party, Number(fields[at + 1])]] : [])));
}

/** Adds transfers to each party's running total. A party at zero is dropped, as most pots soon are. */
export function post(totals: Map<string, number>, transfers: Transfer[]): void {
  const add = (party: string, amount: number) => {
    const total = (totals.get(party) ?? 0) + amount;
    if (total === 0) totals.delete(party);
    else totals.set(party, total);
  };
  for (const { from, to, amount } of transfers) {
    add(from, -amount);
    add(to, amount);
  }
}
