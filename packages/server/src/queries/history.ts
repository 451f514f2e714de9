import type { HandPage, HandSummary } from '@baize/protocol';
import type { HandRecord } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { lastPart, prefixRange } from '../tables/listing.js';

/** A page may come back short, with a `next`, rather than search on through hands that the viewer may not see. */
const MAX_READS_PER_PAGE = 4;

export interface IndexedHand {
  stamp: string;
  record: HandRecord;
}

export const readHandJson = (store: Store, handId: string): Promise<string | null> =>
  store.read((redis, keys) => redis.hget(keys.hands, handId));

/** An account's or a table's finished hands, newest first. */
export async function readHands(
  store: Store,
  scope: string,
  count: number,
  before?: string,
): Promise<IndexedHand[]> {
  const [first, last] = prefixRange(scope);
  const members = await store.read((redis, keys) =>
    redis.zrevrangebylex(keys.handIndex, before ? `(${scope}:${before}` : last, first, 'LIMIT', 0, count),
  );
  if (members.length === 0) return [];
  const records = await store.read((redis, keys) => redis.hmget(keys.hands, ...members.map(lastPart)));
  return records.flatMap((json, index) =>
    json ? [{ stamp: members[index]?.split(':')[1] ?? '', record: JSON.parse(json) as HandRecord }] : [],
  );
}

const summaryOf = ({
  format,
  id,
  game,
  tableId,
  tableName,
  handNumber,
  endedAt,
  stopped,
  players,
}: HandRecord): HandSummary => ({
  format,
  id,
  game,
  tableId,
  tableName,
  handNumber,
  endedAt,
  stopped,
  players: players.map(({ playerId, name, bot, stake, payout, outcome }) => ({
    playerId,
    name,
    bot,
    stake,
    payout,
    outcome,
  })),
});

export async function pageOfHands(
  store: Store,
  scope: string,
  { before, limit = 20 }: { before?: string | undefined; limit?: number | undefined },
  mayList: (record: HandRecord) => boolean,
): Promise<HandPage> {
  const hands: HandSummary[] = [];
  let cursor = before;
  for (let reads = 0; reads < MAX_READS_PER_PAGE; reads++) {
    // One more than is needed tells whether there is another page.
    const found = await readHands(store, scope, limit + 1, cursor);
    for (const { stamp, record } of found) {
      if (hands.length === limit) return { hands, next: cursor ?? null };
      if (mayList(record)) hands.push(summaryOf(record));
      cursor = stamp;
    }
    if (found.length <= limit) return { hands, next: null };
  }
  return { hands, next: cursor ?? null };
}
