import {
  addTurns,
  type Entry,
  type FullContest,
  type HandRecord,
  NO_TURNS,
  tableIdsOfRound,
  type Turns,
  turnsIn,
} from '@baize/rules';
import { parseStored } from '../../base/attempt.js';
import type { Store } from '../../redis/store.js';
import { parseReport } from '../../tables/report.js';

/** The turns at one table so far, by player id. A hand whose record has expired counts as one turn for each seat. */
async function countTable(store: Store, tableId: string): Promise<[string, Turns][]> {
  const report = parseReport(await store.read((redis, keys) => redis.hget(keys.tableReports, tableId)));
  const { seats = [], handIds = [] } = report ?? {};
  const texts =
    handIds.length > 0 ? await store.read((redis, keys) => redis.hmget(keys.hands, ...handIds)) : [];
  const records = texts.map((text) => parseStored<HandRecord>(text, ({ steps }) => Array.isArray(steps)));
  return seats.map(({ playerId, away }) => {
    const assumed = { own: Number(!away), missed: Number(away) };
    const turns = records.map((record) => (record ? turnsIn(record, playerId) : assumed));
    return [playerId, turns.reduce(addTurns, NO_TURNS)];
  });
}

/** Format 2 cut the stack of someone who had come back only as it showed it. */
const asShown = (entry: Entry, stack: number): Entry =>
  entry.returned ? { ...entry, returned: false, chips: Math.min(entry.chips, stack) } : entry;

/**
 * A contest of format 2, which counted no turns, as format 3 holds it. A finished one keeps its results. One in play
 * gets the turns of every finished hand from the records, and its open tables count on from nothing. Safe to repeat.
 */
export async function withTurnsCounted(store: Store, contest: FullContest): Promise<FullContest> {
  const { status, entries, rounds, options } = contest;
  if (status === 'finished')
    return { ...contest, entries: entries.map((entry) => asShown(entry, options.stack)) };

  const seated = new Map<string, Turns>();
  for (const tableId of rounds.flatMap((_, index) => tableIdsOfRound(contest, index + 1)))
    for (const [playerId, turns] of await countTable(store, tableId))
      seated.set(playerId, addTurns(seated.get(playerId), turns));
  return {
    ...contest,
    entries: entries.map((entry): Entry => {
      const turns = seated.get(entry.playerId);
      if (turns ?? entry.everSeated) return { ...entry, turns: turns ?? NO_TURNS, everSeated: true };
      return { ...entry, turns: NO_TURNS, stacks: entry.stacks.map(() => null) };
    }),
  };
}
