import type { HandPage, HandSummary } from '@baize/protocol';
import type { HandRecord } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { lastPart, prefixRange } from '../tables/listing.js';
import { privateScopeOf } from '../tables/private-hands.js';

/** How many of a viewer's own private hands are searched for those with another player, or at one table. */
const MAX_PRIVATE_SEARCHED = 1000;

export interface IndexedHand {
  stamp: string;
  record: HandRecord;
}

export const readHandJson = (store: Store, handId: string): Promise<string | null> =>
  store.read((redis, keys) => redis.hget(keys.hands, handId));

export async function readHand(store: Store, handId: string): Promise<HandRecord | null> {
  const json = await readHandJson(store, handId);
  return json ? (JSON.parse(json) as HandRecord) : null;
}

/** Once it has finished a hand. */
export const isContestTable = async (store: Store, tableId: string): Promise<boolean> =>
  (await store.read((redis, keys) => redis.hexists(keys.tableReports, tableId))) === 1;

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

/** Those of a scope's private hands that the viewer played in. */
const playedBy =
  (store: Store, scope: string, viewerId: string | null): HandIndex =>
  async (count, before) => {
    if (!viewerId) return [];
    const viewers = handsUnder(store, privateScopeOf(viewerId));
    if (scope === privateScopeOf(viewerId)) return viewers(count, before);
    const entries = await viewers(MAX_PRIVATE_SEARCHED, before);
    if (entries.length === 0) return [];
    const members = entries.map((entry) => `${scope}:${entry}`);
    const scores = await store.read((redis, keys) => redis.zmscore(keys.handIndex, members));
    return entries.filter((_, at) => scores[at] !== null).slice(0, count);
  };

/** An account's hands at public tables, and those at private ones that the viewer played in too. */
export const handsOfPlayer =
  (store: Store, playerId: string, viewerId: string | null): HandIndex =>
  async (count, before) => {
    const indexes = [handsUnder(store, playerId), playedBy(store, privateScopeOf(playerId), viewerId)];
    const found = await Promise.all(indexes.map((index) => index(count, before)));
    return found.flat().sort().reverse().slice(0, count);
  };

/** For someone without a table's invitation: all its hands if it is public, and otherwise those that they played in. */
export const handsOfTable =
  (store: Store, tableId: string, viewerId: string | null): HandIndex =>
  async (count, before) => {
    const all = handsUnder(store, tableId);
    // The table may have closed, but its records say what it was.
    const [latest] = await readHands(store, all, 1);
    if (!latest) return [];
    return (latest.record.private ? playedBy(store, tableId, viewerId) : all)(count, before);
  };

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
): Promise<HandPage> {
  // One more than is needed tells whether there is another page.
  const found = await readHands(store, index, limit + 1, before);
  const page = found.slice(0, limit);
  return {
    hands: page.map(({ record }) => summaryOf(record)),
    next: found.length > limit ? (page.at(-1)?.stamp ?? null) : null,
  };
}
