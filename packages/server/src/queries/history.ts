import type { HandPage, HandSummary } from '@baize/protocol';
import type { HandRecord } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { lastPart, prefixRange } from '../tables/listing.js';
import { privateScopeOf } from '../tables/private-hands.js';

/** A page may come back short, with a `next`, rather than search on through hands that the viewer may not see. */
const MAX_READS_PER_PAGE = 4;
/** How many of a viewer's own private hands are searched for those with another player. */
const MAX_PRIVATE_SEARCHED = 1000;

export interface IndexedHand {
  stamp: string;
  record: HandRecord;
}

export const readHandJson = (store: Store, handId: string): Promise<string | null> =>
  store.read((redis, keys) => redis.hget(keys.hands, handId));

/** Gives `STAMP:HAND` for some of the hands before a stamp, newest first. */
export type HandIndex = (count: number, before?: string) => Promise<string[]>;

/** A table's finished hands, or an account's at public tables. */
export const handsUnder =
  (store: Store, scope: string): HandIndex =>
  async (count, before) => {
    const [first, last] = prefixRange(scope);
    const members = await store.read((redis, keys) =>
      redis.zrevrangebylex(keys.handIndex, before ? `(${scope}:${before}` : last, first, 'LIMIT', 0, count),
    );
    return members.map((member) => member.slice(scope.length + 1));
  };

/** An account's hands at public tables, and those at private ones that the viewer played in too. */
export function handsOfPlayer(store: Store, playerId: string, viewerId: string | null): HandIndex {
  const shared: HandIndex = async (count, before) => {
    if (!viewerId) return [];
    const viewers = handsUnder(store, privateScopeOf(viewerId));
    if (viewerId === playerId) return viewers(count, before);
    const entries = await viewers(MAX_PRIVATE_SEARCHED, before);
    if (entries.length === 0) return [];
    const members = entries.map((entry) => `${privateScopeOf(playerId)}:${entry}`);
    const scores = await store.read((redis, keys) => redis.zmscore(keys.handIndex, members));
    return entries.filter((_, at) => scores[at] !== null);
  };
  return async (count, before) => {
    const found = await Promise.all([handsUnder(store, playerId)(count, before), shared(count, before)]);
    return found.flat().sort().reverse().slice(0, count);
  };
}

export async function readHands(
  store: Store,
  index: HandIndex,
  count: number,
  before?: string,
): Promise<IndexedHand[]> {
  const members = await index(count, before);
  if (members.length === 0) return [];
  const records = await store.read((redis, keys) => redis.hmget(keys.hands, ...members.map(lastPart)));
  return records.flatMap((json, at) =>
    json ? [{ stamp: members[at]?.split(':')[0] ?? '', record: JSON.parse(json) as HandRecord }] : [],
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
  index: HandIndex,
  { before, limit = 20 }: { before?: string | undefined; limit?: number | undefined },
  mayList: (record: HandRecord) => boolean,
): Promise<HandPage> {
  const hands: HandSummary[] = [];
  let cursor = before;
  for (let reads = 0; reads < MAX_READS_PER_PAGE; reads++) {
    // One more than is needed tells whether there is another page.
    const found = await readHands(store, index, limit + 1, cursor);
    for (const { stamp, record } of found) {
      if (hands.length === limit) return { hands, next: cursor ?? null };
      if (mayList(record)) hands.push(summaryOf(record));
      cursor = stamp;
    }
    if (found.length <= limit) return { hands, next: null };
  }
  return { hands, next: cursor ?? null };
}
