import type { HandRecord } from '@baize/rules';
import type { Store } from '../../redis/store.js';
import { lastPart, prefixRange } from '../../tables/listing.js';
import { rewriteHands } from '../rewrite/hands.js';

/**
 * Changes names in the finished hands of one scope of the hand index, and gives the ids of their tables. No check of
 * a deal or a result rests on a name.
 */
export async function relabelHands(
  store: Store,
  scope: string,
  relabelled: (record: HandRecord) => HandRecord,
): Promise<Set<string>> {
  const members = await store.read((redis, keys) => redis.zrangebylex(keys.handIndex, ...prefixRange(scope)));
  const tableIds = new Set<string>();
  await rewriteHands(store, members.map(lastPart), (record) => {
    tableIds.add(record.tableId);
    return relabelled(record);
  });
  return tableIds;
}
