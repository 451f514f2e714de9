import { contestTableId } from './seating.js';
import type { ContestStanding, Entry, FullContest, RoundProgress } from './types.js';

export const tableIdsOfRound = ({ id, rounds }: FullContest, round: number): string[] =>
  Array.from({ length: rounds[round - 1] ?? 0 }, (_, index) => contestTableId(id, round, index + 1));

/** The tables of the round in play, closed or not. None between rounds. */
export const currentTableIds = (contest: FullContest): string[] =>
  contest.revisions.length > 0 ? tableIdsOfRound(contest, contest.rounds.length) : [];

/** Leaving and coming back neither fills a stack nor keeps a lead safe. */
export const chipsOf = ({ options }: FullContest, { chips, returned }: Entry): number =>
  returned ? Math.min(chips, options.stack) : chips;

/** The entries, with what their tables have reported of the round in play. */
export function liveEntries(contest: FullContest, progress: RoundProgress): Entry[] {
  const reports = currentTableIds(contest).map((tableId) => progress.get(tableId)?.report);
  return contest.entries.map((entry) => {
    const seats = entry.table === null ? [] : reports[entry.table - 1]?.seats;
    const seat = seats?.find(({ playerId }) => playerId === entry.playerId);
    if (!seat) return entry;
    const outInRound = seat.chips === 0 ? contest.rounds.length : null;
    return { ...entry, chips: seat.chips, away: seat.away, outInRound };
  });
}

/** Negative if `a` stands higher, and zero if they share a rank. */
const compare = (contest: FullContest, a: Entry, b: Entry): number =>
  Number(a.left !== null) - Number(b.left !== null) ||
  chipsOf(contest, b) - chipsOf(contest, a) ||
  (b.outInRound ?? 0) - (a.outInRound ?? 0);

/** Those who share a rank keep the order in which they entered. */
export const byStanding = (contest: FullContest, entries: Entry[]): Entry[] =>
  entries.toSorted((a, b) => compare(contest, a, b));

const isLate = ({ status, rounds }: FullContest, { chips, returned, table, stacks }: Entry): boolean =>
  status === 'playing' &&
  rounds.length > 0 &&
  chips > 0 &&
  (returned || (table === null && stacks.every((stack) => stack === null)));

/** Every entrant's line. The page, the routes and the export all show this one list. */
export function standingsOf(contest: FullContest, progress: RoundProgress): ContestStanding[] {
  const tableIds = currentTableIds(contest).map((id) => (progress.get(id)?.closed ? null : id));
  const entries = liveEntries(contest, progress);
  const ordered = contest.status === 'waiting' ? entries.toReversed() : byStanding(contest, entries);
  let rank = 0;
  return ordered.map((entry, index) => {
    const above = ordered[index - 1];
    if (!above || compare(contest, above, entry) !== 0) rank = index + 1;
    const { playerId, name, bot, stacks, outInRound, left, table } = entry;
    return {
      rank: left ? null : rank,
      playerId,
      name,
      bot,
      chips: chipsOf(contest, entry),
      stacks,
      outInRound,
      left,
      latecomer: !left && isLate(contest, entry),
      tableId: table === null || left || entry.returned ? null : (tableIds[table - 1] ?? null),
    };
  });
}
