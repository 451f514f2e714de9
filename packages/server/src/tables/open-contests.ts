import type { Store } from '../redis/store.js';
import { prefixRange } from './listing.js';

/** The codes of the unfinished contests that an account hosts or has entered. */
export async function openContestsOf(store: Store, accountId: string): Promise<string[]> {
  const members = await store.read((redis, keys) =>
    redis.zrangebylex(keys.contestIndex, ...prefixRange(`of:${accountId}`)),
  );
  const codes = members.map((member) => member.split(':')[3] ?? '');
  if (codes.length === 0) return [];
  const open = await store.read((redis, keys) =>
    redis.zmscore(keys.contestIndex, ...codes.map((code) => `open:${code}`)),
  );
  return codes.filter((_, index) => open[index] !== null);
}
