// Redis's append-only file holds all that was ever written, until Redis writes it anew from what it holds now.
import { setTimeout as sleep } from 'node:timers/promises';
import { StoreError } from '../../base/failures.js';
import { findKeys, readInfo } from '../../redis/inspect.js';
import type { RedisCommand, Store } from '../../redis/store.js';
import { BACKUP_PREFIX } from '../backup/key-pages.js';
import { writeIfUnchanged } from '../rewrite/write-if-unchanged.js';

const FIELD = 'fileRewriteDue';
const POLL_MS = 20;

export const markRewriteDue = ({ keys }: Store): RedisCommand => ['HSET', keys.meta, FIELD, Date.now()];

async function whenNotRewriting(store: Store) {
  for (; ; await sleep(POLL_MS)) {
    const info = await readInfo(store);
    if (info.aof_rewrite_in_progress !== '1' && info.aof_rewrite_scheduled !== '1') return info;
  }
}

async function rewrite(store: Store): Promise<void> {
  // A rewrite that is under way began from older data.
  if ((await whenNotRewriting(store)).aof_enabled !== '1') return;
  const refusal = await store
    .withClient((redis) => redis.bgrewriteaof())
    .then(
      () => null,
      (error: Error) => error,
    );
  if (refusal instanceof StoreError) throw refusal;
  // A hosted Redis may forbid the command, and then keeps its files as it sees fit.
  if (refusal && /NOPERM|unknown command/.test(refusal.message)) return;
  if ((await whenNotRewriting(store)).aof_last_bgrewrite_status !== 'ok')
    throw new Error('Redis could not rewrite its append-only file. Is its disk full?');
}

/**
 * Has Redis rewrite its file if that has been due since before `dueByMs`, and waits until it has. While a backup reads
 * its copy of the data, the old names would go into the new file too, so the rewrite stays due for whoever looks next.
 */
export async function rewriteFileIfDue(store: Store, dueByMs: number): Promise<void> {
  const was = await store.read((redis, keys) => redis.hget(keys.meta, FIELD));
  if (was === null || Number(was) > dueByMs) return;
  if ((await findKeys(store, `${BACKUP_PREFIX}*`)).length > 0) return;
  await rewrite(store);
  const hash = store.keys.meta;
  await writeIfUnchanged(store, [{ hash, field: FIELD, was, writes: [['HDEL', hash, FIELD]] }]);
}
