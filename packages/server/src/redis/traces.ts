// The tables at which an account has lately talked, so that a ban can find its lines. Each account's list is a key of
// its own, which expires and which no backup holds.
import type { RedisCommand, Store } from './store.js';

const TABLES_KEPT = 1000;
/** Longer than the server keeps chat, since an open page goes on showing it. */
const KEPT_FOR_MS = 24 * 60 * 60 * 1000;

const keyOf = ({ options }: Store, accountId: string) => `${options.prefix}talked-at:${accountId}`;

export function traceCommands(store: Store, accountId: string, tableId: string): RedisCommand[] {
  const key = keyOf(store, accountId);
  return [
    ['ZADD', key, Date.now(), tableId],
    ['ZREMRANGEBYRANK', key, 0, -TABLES_KEPT - 1],
    ['PEXPIRE', key, KEPT_FOR_MS],
  ];
}

export const tracedTables = (store: Store, accountId: string): Promise<string[]> =>
  store.read((redis) => redis.zrange(keyOf(store, accountId), '0', '-1'));
