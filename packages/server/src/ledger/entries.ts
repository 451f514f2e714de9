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

/** The entries that have not been folded into the checkpoint, oldest first. */
export async function* ledgerEntries(store: Store, through = '+'): AsyncGenerator<LedgerEntry> {
  for (let from = '-'; ;) {
    const page = await readEntries(store, from, through);
    yield* page;
    const last = page.at(-1);
    if (!last || last.id === through || page.length < PAGE) return;
    from = `(${last.id}`;
  }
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
