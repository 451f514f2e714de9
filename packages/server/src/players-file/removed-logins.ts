// The logins that accounts have lost, by which an old players file is kept from bringing them back. Only digests are kept.
import { createHash } from 'node:crypto';
import { foldLogin } from '@baize/players-dat';
import { inPairs } from '../redis/reader.js';
import type { RedisCommand, Store } from '../redis/store.js';

/** In place of a time, for an account that is gone but was not erased, as one made after the backup that was restored. */
export const NOT_ERASED = 0;

export const loginDigest = (login: string): string =>
  `sha256:${createHash('sha256').update(foldLogin(login)).digest('hex')}`;

export const isLoginDigest = (text: string): boolean => /^sha256:[0-9a-f]{64}$/.test(text);

/** A mark beside a living account does nothing, so it can be made before the removal. */
export const removalMark = ({ keys }: Store, login: string, erasedAtMs: number): RedisCommand => [
  ...['ZADD', keys.removed, 'GT', erasedAtMs, loginDigest(login)],
];

/** Gives a test of whether a login is marked: at all, or as erased since a time. */
export async function readRemoved(store: Store, sinceMs = NOT_ERASED): Promise<(login: string) => boolean> {
  const digests = new Set(
    await store.read((redis, keys) => redis.zrangebyscore(keys.removed, sinceMs, '+inf')),
  );
  return (login) => digests.size > 0 && digests.has(loginDigest(login));
}

/** For data of format 2, which kept the logins themselves. */
export async function digestRemovedLogins(store: Store): Promise<void> {
  let cursor = '0';
  do {
    const [next, found] = await store.read((redis, keys) => redis.zscan(keys.removed, cursor, 'COUNT', 250));
    const writes = inPairs(found).flatMap(([login]) =>
      isLoginDigest(login)
        ? []
        : [removalMark(store, login, NOT_ERASED), ['ZREM', store.keys.removed, login]],
    );
    if (writes.length > 0) await store.run(writes);
    cursor = next;
  } while (cursor !== '0');
}
