import { programFlag } from '../bot-mark.js';
import { addTurns } from '../table/contest-tally.js';
import { awaitsSeat, canPlay, withLateStacks } from './late-stack.js';
import { contestTableId } from './seating.js';
import type { Absence, ContestStanding, Entry, FullContest, RoundProgress } from './types.js';

export const tableIdsOfRound = ({ id, rounds }: FullContest, round: number): string[] =>
  Array.from({ length: rounds[round - 1] ?? 0 }, (_, index) => contestTableId(id, round, index + 1));

/** The tables of the round in play, closed or not. None between rounds. */
export const currentTableIds = (contest: FullContest): string[] =>
  contest.revisions.length > 0 ? tableIdsOfRound(contest, contest.rounds.length) : [];

/** The entries, with what their tables have reported of the round in play. */
export function liveEntries(contest: FullContest, progress: RoundProgress): Entry[] {
  const reports = currentTableIds(contest).map((tableId) => progress.get(tableId)?.report);
  return contest.entries.map((entry) => {
    const seats = entry.table === null ? [] : reports[entry.table - 1]?.seats;
    const seat = seats?.find(({ playerId }) => playerId === entry.playerId);
    if (!seat) return entry;
    const outInRound = seat.chips === 0 ? contest.rounds.length : null;
    const turns = addTurns(entry.turns, seat.turns);
    return { ...entry, chips: seat.chips, away: seat.away, outInRound, turns };
  });
}

function absenceOf(contest: FullContest, entry: Entry): Absence | null {
  const { turns } = entry;
  if (!turns) return null;
  if (turns.own > 0) return turns.missed > turns.own ? 'mostTurns' : null;
  const isYetToBeAsked =
    contest.status !== 'finished' && turns.missed === 0 && canPlay(entry) && !awaitsSeat(contest, entry);
  return isYetToBeAsked ? null : 'didNotPlay';
}

/** Chips count only within a tier. */
const TIER = { played: 0, mostlyAbsent: 1, unranked: 2 };

function tierOf({ left, absence }: ContestStanding): number {
  if (left || absence === 'didNotPlay') return TIER.unranked;
  return absence === 'mostTurns' ? TIER.mostlyAbsent : TIER.played;
}

/** Negative if `a` stands higher, and zero if they share a rank. */
const compare = (a: ContestStanding, b: ContestStanding): number =>
  tierOf(a) - tierOf(b) || b.chips - a.chips || (b.outInRound ?? 0) - (a.outInRound ?? 0);

/** Those who share a rank keep their order. */
function ranked(lines: ContestStanding[]): ContestStanding[] {
  let rank = 0;
  return lines.toSorted(compare).map((line, index, sorted) => {
    const above = sorted[index - 1];
    if (!above || compare(above, line) !== 0) rank = index + 1;
    return tierOf(line) === TIER.unranked ? line : { ...line, rank };
  });
}

/** Every entrant's line. The page, the podium, the exports, the season and the next round's seats all come from this. */
export function standingsOf(contest: FullContest, progress: RoundProgress = new Map()): ContestStanding[] {
  const tableIds = currentTableIds(contest).map((id) => (progress.get(id)?.closed ? null : id));
  const lines = withLateStacks(contest, liveEntries(contest, progress)).map((entry): ContestStanding => {
    const { playerId, name, bot, chips, stacks, outInRound, left, table } = entry;
    return {
      rank: null,
      playerId,
      name,
      bot,
      ...programFlag(entry),
      chips,
      startChips: entry.startChips ?? contest.options.stack,
      stacks,
      outInRound,
      left,
      absence: absenceOf(contest, entry),
      latecomer: awaitsSeat(contest, entry),
      tableId: table === null || left || entry.returned ? null : (tableIds[table - 1] ?? null),
    };
  });
  return ranked(contest.status === 'waiting' ? lines.toReversed() : lines);
}
