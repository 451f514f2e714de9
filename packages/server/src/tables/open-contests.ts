import type { Store } from '../redis/store.js';
import { prefixRange } from './listing.js';

/** The codes of the contests that an account hosts or has entered, finished or not. */
export async function contestCodesOf(store: Store, accountId: string): Promise<string[]> {
  const members = await store.read((redis, keys) =>
    redis.zrangebylex(keys.contestIndex, ...prefixRange(`of:${accountId}`)),
  );
  return members.map((member) => member.split(':')[3] ?? '');
}

/** Those of them that are unfinished. */
export async function openContestsOf(store: Store, accountId: string): Promise<string[]> {
  const codes = await contestCodesOf(store, accountId);
  if (codes.length === 0) return [];
  const open = await store.read((redis, keys) =>
    redis.zmscore(keys.contestIndex, ...codes.map((code) => `open:${code}`)),
  );
  return codes.filter((_, index) => open[index] !== null);
}
