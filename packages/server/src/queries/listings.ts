import type { TablePage } from '@baize/protocol';
import type { Store } from '../redis/store.js';
import { lastPart, prefixRange, readSummaries } from '../tables/listing.js';

const PAGE = 24;

/** One page of the public tables. Its cost doesn't grow with their number. */
export async function readLobby(store: Store, scope = 'all', offset = 0): Promise<TablePage> {
  const range = prefixRange(scope);
  const [members, total] = await store.read((redis, keys) =>
    Promise.all([
      redis.zrangebylex(keys.lobby, ...range, 'LIMIT', offset, PAGE),
      redis.zlexcount(keys.lobby, ...range),
    ]),
  );
  return { tables: await readSummaries(store, members.map(lastPart)), total };
}
