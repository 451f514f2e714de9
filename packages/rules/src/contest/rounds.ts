import { programFlag } from '../bot-mark.js';
import { invariant } from '../invariant.js';
import type { Directions, TableOpening } from '../table/contest-types.js';
import { MAX_BARRED } from '../table/hosting.js';
import { admitLatecomers, canPlay } from './late-stack.js';
import { handsAtTable, tableOptionsOf, takesTurns } from './options.js';
import { contestTableId, seatInOrder, shuffled } from './seating.js';
import { currentTableIds, liveEntries, standingsOf } from './standings.js';
import type { ContestContext, ContestTiming, Entry, FullContest, RoundProgress } from './types.js';

function byStanding(contest: FullContest, players: Entry[]): Entry[] {
  const entries = new Map(players.map((entry) => [entry.playerId, entry]));
  // A latecomer is seated by their chips, though they have yet to play.
  const seated = { ...contest, entries: players.map((entry) => ({ ...entry, everSeated: true as const })) };
  return standingsOf(seated).flatMap(({ playerId }) => entries.get(playerId) ?? []);
}

/** Seats the next round: the first by lot, the others by standing. */
export function openRound(
  before: FullContest,
  context: ContestContext,
): { state: FullContest; openings: TableOpening[] } {
  const contest = admitLatecomers(before);
  const { code, options } = contest;
  const round = contest.rounds.length + 1;
  const players = contest.entries.filter(canPlay);
  const tables = seatInOrder(
    round === 1 ? shuffled(players, (bound) => context.randomBelow(bound)) : byStanding(contest, players),
    options.game,
  );
  const resolved = tableOptionsOf(options);
  invariant(resolved.ok, "a contest's options suit its tables");
  const openings = tables.map((entries, index): TableOpening => ({
    id: contestTableId(contest.id, round, index + 1),
    options: { ...resolved.options, seats: entries.length, mustPlay: true },
    contest: { code, round, number: index + 1, hands: handsAtTable(options, entries.length) },
    // The last with chips at the only table is the last in the contest.
    minPlayers: takesTurns(options.game) || tables.length === 1 ? 2 : 1,
    seats: entries.map(({ playerId, name, bot, chips, away, ...entry }) => ({
      playerId,
      name,
      bot,
      ...programFlag(entry),
      chips,
      away,
    })),
    barred: contest.barred.slice(-MAX_BARRED),
  }));
  const numbers = new Map(tables.flatMap((entries, index) => entries.map((entry) => [entry, index + 1])));
  const entries = contest.entries.map((entry): Entry => {
    const table = numbers.get(entry);
    return table ? { ...entry, everSeated: true, table } : entry;
  });
  const rounds = [...contest.rounds, tables.length];
  return {
    state: { ...contest, entries, rounds, revisions: tables.map(() => 0), nextRoundAt: null },
    openings,
  };
}

/** Takes in the results of a round whose tables have all closed. */
export const closeRound = (contest: FullContest, progress: RoundProgress): FullContest => ({
  ...contest,
  revisions: [],
  entries: liveEntries(contest, progress).map((entry) => ({
    ...entry,
    stacks: [...entry.stacks, entry.everSeated ? entry.chips : null],
    table: null,
  })),
});

/** The open tables that do not yet follow their latest directions, and what to tell each. */
export function directionsDue(
  contest: FullContest,
  progress: RoundProgress,
  { contestWaitMs }: ContestTiming,
): { tableId: string; directions: Directions }[] {
  const { pausedAt, end } = contest;
  return currentTableIds(contest).flatMap((tableId, index) => {
    const revision = contest.revisions[index] ?? 0;
    const table = progress.get(tableId);
    if (table?.closed || (table?.report?.revision ?? 0) >= revision) return [];
    const directions: Directions = {
      revision,
      paused: pausedAt !== null,
      closesAt: end ? 0 : pausedAt === null ? null : pausedAt + contestWaitMs,
      players: contest.entries
        .filter((entry) => entry.table === index + 1)
        .map(({ playerId, name, left, returned }) => ({
          playerId,
          name,
          gone: left !== null || returned,
          removed: left === 'removed',
        })),
      barred: contest.barred.slice(-MAX_BARRED),
    };
    return [{ tableId, directions }];
  });
}
