// One account's part of the ledger. It is searched for, newest first, since an index would add to the cost of every bet.
import type { LedgerLine, LedgerPage } from '@baize/protocol';
import { potOf } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { decodeTransfers } from './entries.js';

const ENTRIES_PER_READ = 500;
const MAX_READS = 40;

/** The newest entry and the balance at one moment, so that the entries add up to it. */
async function newest(
  store: Store,
  accountId: string,
): Promise<[entryId: string | undefined, chips: string]> {
  const [[entry], chips] = await store.run<[[string][], string]>([
    ['XREVRANGE', store.keys.ledger, '+', '-', 'COUNT', 1],
    ['ZSCORE', store.keys.balances, accountId],
  ]);
  return [entry?.[0], chips];
}

/**
 * An account's transfers, newest first: `limit` of them and the rest of the last entry's, or as many as a bounded
 * search finds. `before` is an earlier page's `next`, which is `ENTRY.BALANCE`.
 */
export async function readStatement(
  store: Store,
  accountId: string,
  limit: number,
  before?: string,
): Promise<LedgerPage> {
  const [start, chips] = before?.split('.') ?? (await newest(store, accountId));
  const lines: LedgerLine[] = [];
  let [next, balance] = [start, Number(chips)];
  for (let reads = 0; next && reads < MAX_READS; reads++) {
    const first = next;
    const entries = await store.read((redis, keys) =>
      redis.xrevrange(keys.ledger, first, '-', 'COUNT', ENTRIES_PER_READ + 1),
    );
    for (const [id, [, json = '']] of entries.slice(0, ENTRIES_PER_READ)) {
      if (!json.includes(accountId)) continue;
      if (lines.length >= limit) return { lines, next: `${id}.${balance}` };
      const at = new Date(Number.parseInt(id, 10)).toISOString();
      for (const { from, to, amount, reason } of decodeTransfers(json).toReversed()) {
        if (from !== accountId && to !== accountId) continue;
        const [change, other] = to === accountId ? [amount, from] : [-amount, to];
        const handId = other.startsWith(potOf('')) ? other.slice(potOf('').length) : null;
        lines.push({ at, amount: change, reason, handId, balance });
        balance -= change;
      }
      // Nothing comes before the chips that an account was made with.
      if (lines.at(-1)?.reason === 'welcome') return { lines, next: null };
    }
    next = entries[ENTRIES_PER_READ]?.[0];
  }
  return { lines, next: next ? `${next}.${balance}` : null };
}
