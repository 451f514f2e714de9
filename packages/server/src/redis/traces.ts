// The tables at which an account has lately left words for others to see, so that a ban can find them. Each account's
// list is a key of its own, which expires and which no backup holds.
import type { RedisCommand, Store } from './store.js';

const TABLES_KEPT = 1000;
const DAY_MS = 24 * 60 * 60 * 1000;
/** Longer than the server keeps chat, since an open page goes on showing it. A name lasts in the table's hands. */
const KEPT_FOR_MS = { 'talked-at': DAY_MS, named: 7 * DAY_MS };

type Kind = keyof typeof KEPT_FOR_MS;

const keyOf = ({ options }: Store, kind: Kind, accountId: string) => `${options.prefix}${kind}:${accountId}`;

export function traceCommands(store: Store, kind: Kind, accountId: string, tableId: string): RedisCommand[] {
  const key = keyOf(store, kind, accountId);
  return [
    ['ZADD', key, Date.now(), tableId],
    ['ZREMRANGEBYRANK', key, 0, -TABLES_KEPT - 1],
    ['PEXPIRE', key, KEPT_FOR_MS[kind]],
  ];
}

export const tracedTables = (store: Store, kind: Kind, accountId: string): Promise<string[]> =>
  store.read((redis) => redis.zrange(keyOf(store, kind, accountId), '0', '-1'));
