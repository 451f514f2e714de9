import type { HandPage, HandSummary } from '@baize/protocol';
import { type HandRecord, recordFor } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { lastPart, prefixRange } from '../tables/listing.js';
import { privateScopeOf } from '../tables/private-hands.js';

/** How many of a viewer's own private hands are searched for those with another player, or at one table. */
const MAX_PRIVATE_SEARCHED = 1000;

export interface IndexedHand {
  stamp: string;
  record: HandRecord;
}

/** Every record leaves the store through here, without the cards that this viewer may not see. */
async function readRecords(
  store: Store,
  handIds: string[],
  viewerId: string | null,
): Promise<(HandRecord | null)[]> {
  const texts =
    handIds.length > 0 ? await store.read((redis, keys) => redis.hmget(keys.hands, ...handIds)) : [];
  return texts.map((json) => (json ? recordFor(JSON.parse(json) as HandRecord, viewerId) : null));
}

export const readHand = async (
  store: Store,
  handId: string,
  viewerId: string | null,
): Promise<HandRecord | null> => (await readRecords(store, [handId], viewerId))[0] ?? null;

/** An entry is `STAMP:HAND`. */
export async function readEntries(
  store: Store,
  entries: string[],
  viewerId: string | null,
): Promise<IndexedHand[]> {
  const records = await readRecords(store, entries.map(lastPart), viewerId);
  return records.flatMap((record, at) => (record ? { stamp: entries[at]?.split(':')[0] ?? '', record } : []));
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

export const readHands = async (store: Store, index: HandIndex, count: number, before?: string) =>
  readEntries(store, await index(count, before), null);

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
  players: players.map(({ playerId, name, bot, program, stake, payout, outcome }) => ({
    playerId,
    name,
    bot,
    program,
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
