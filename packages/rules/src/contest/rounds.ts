import type { TableOpening } from '../table/contest-types.js';
import { openingOf } from './directions.js';
import { admitLatecomers, canPlay } from './late-stack.js';
import { seatInOrder, shuffled } from './seating.js';
import { liveEntries, standingsOf } from './standings.js';
import type { ContestContext, Entry, FullContest, RoundProgress } from './types.js';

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
  const { options } = contest;
  const round = contest.rounds.length + 1;
  const players = contest.entries.filter(canPlay);
  const tables = seatInOrder(
    round === 1 ? shuffled(players, (bound) => context.randomBelow(bound)) : byStanding(contest, players),
    options.game,
  );
  const numbers = new Map(tables.flatMap((entries, index) => entries.map((entry) => [entry, index + 1])));
  const entries = contest.entries.map((entry): Entry => {
    const table = numbers.get(entry);
    return table ? { ...entry, everSeated: true, table } : entry;
  });
  const rounds = [...contest.rounds, tables.length];
  const state = { ...contest, entries, rounds, revisions: tables.map(() => 0), nextRoundAt: null };
  return { state, openings: tables.map((seated, index) => openingOf(state, index + 1, seated)) };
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
