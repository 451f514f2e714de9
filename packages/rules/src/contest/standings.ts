import { programFlag } from '../bot-mark.js';
import { addFeats } from '../table/contest-feats.js';
import { addTurns } from '../table/contest-tally.js';
import type { ReportedSeat } from '../table/contest-types.js';
import { awaitsSeat, canPlay, withLateStacks } from './late-stack.js';
import { contestTableId } from './seating.js';
import type { Absence, ContestStanding, Entry, FullContest, RoundProgress } from './types.js';

/** All of a knockout's tables are those of round 1. */
export const tableIdsOfRound = ({ id, rounds }: FullContest, round: number): string[] =>
  Array.from({ length: rounds[round - 1] ?? 0 }, (_, index) => contestTableId(id, round, index + 1));

const tableIdOf = ({ id, rounds }: FullContest, number: number) => contestTableId(id, rounds.length, number);

/** The tables whose results the contest has yet to take in, closed or not. None between rounds. */
export function tablesInPlay(contest: FullContest): { tableId: string; number: number }[] {
  const numbers =
    contest.knockout?.tables.map(({ number }) => number) ?? contest.revisions.map((_, index) => index + 1);
  return numbers.map((number) => ({ tableId: tableIdOf(contest, number), number }));
}

export const currentTableIds = (contest: FullContest): string[] =>
  tablesInPlay(contest).map(({ tableId }) => tableId);

/** What an entrant's table says of their present stay there. */
export function reportedSeat(
  contest: FullContest,
  progress: RoundProgress,
  entry: Entry,
): ReportedSeat | undefined {
  const seats = entry.table === null ? [] : progress.get(tableIdOf(contest, entry.table))?.report?.seats;
  return seats?.findLast(({ playerId, ticket }) => playerId === entry.playerId && ticket === entry.ticket);
}

/** A knockout's entrant as they come back in. The climb to their new stack is no comeback. */
export const withNewStack = (entry: Entry, chips: number): Entry => ({
  ...entry,
  ...{ chips, away: false, outInRound: null, out: null, isMoving: false, hadBigBlind: false },
  ...(entry.feats && { feats: { ...entry.feats, low: chips } }),
});

export function withSeat(contest: FullContest, entry: Entry, seat: ReportedSeat | undefined): Entry {
  const feats = addFeats(entry.feats, seat?.feats);
  const reported: Entry = !seat
    ? entry
    : {
        ...entry,
        chips: seat.chips,
        away: seat.away,
        turns: addTurns(entry.turns, seat.turns),
        outInRound: seat.chips === 0 ? (seat.left?.level ?? contest.rounds.length) : null,
        ...(feats && { feats }),
        ...(seat.bankMs !== undefined && { bankMs: seat.bankMs }),
        ...(seat.hadBigBlind !== undefined && { hadBigBlind: seat.hadBigBlind }),
        ...(seat.left?.reason === 'out' && { out: { at: seat.left.at, lastStack: seat.left.lastStack } }),
      };
  return contest.knockout && entry.returned ? withNewStack(reported, contest.options.stack) : reported;
}

/** The entries, with what their tables have reported of the hands in play. */
export const liveEntries = (contest: FullContest, progress: RoundProgress): Entry[] =>
  contest.entries.map((entry) => withSeat(contest, entry, reportedSeat(contest, progress, entry)));

function absenceOf(contest: FullContest, entry: Entry): Absence | null {
  const { turns } = entry;
  if (!turns) return null;
  if (turns.own > 0) return turns.missed > turns.own && !contest.knockout ? 'mostTurns' : null;
  const isYetToBeAsked =
    contest.status !== 'finished' && turns.missed === 0 && canPlay(entry) && !awaitsSeat(contest, entry);
  return isYetToBeAsked ? null : 'didNotPlay';
}

/** Chips count only within a tier. */
const TIER = { played: 0, mostlyAbsent: 1, unranked: 2 };

function tierOf({ left }: Entry, absence: Absence | null): number {
  if (left || absence === 'didNotPlay') return TIER.unranked;
  return absence === 'mostTurns' ? TIER.mostlyAbsent : TIER.played;
}

/** Negative if `a` stands higher, and zero if their chips give them the same rank. */
const compareChips = (a: Entry, b: Entry): number =>
  b.chips - a.chips ||
  (b.out?.at ?? 0) - (a.out?.at ?? 0) ||
  (b.out?.lastStack ?? 0) - (a.out?.lastStack ?? 0) ||
  (b.outInRound ?? 0) - (a.outInRound ?? 0);

export interface Placed {
  entry: Entry;
  absence: Absence | null;
  rank: number | null;
}

/** The one ranking. Those who share a rank keep the order of entering, which before the start is reversed. */
export function placesOf(contest: FullContest, progress: RoundProgress): Placed[] {
  const all = withLateStacks(contest, liveEntries(contest, progress)).map((entry) => {
    const absence = absenceOf(contest, entry);
    return { entry, absence, tier: tierOf(entry, absence) };
  });
  const compare = (a: (typeof all)[number], b: (typeof all)[number]) =>
    a.tier - b.tier || compareChips(a.entry, b.entry);
  let rank = 0;
  return (contest.status === 'waiting' ? all.reverse() : all).sort(compare).map((each, index, sorted) => {
    const above = sorted[index - 1];
    if (!above || compare(above, each) !== 0) rank = index + 1;
    return { entry: each.entry, absence: each.absence, rank: each.tier === TIER.unranked ? null : rank };
  });
}

function openTableOf(contest: FullContest, progress: RoundProgress, entry: Entry): string | null {
  if (entry.table === null || entry.left || entry.returned) return null;
  const tableId = tableIdOf(contest, entry.table);
  return progress.get(tableId)?.closed || reportedSeat(contest, progress, entry)?.left ? null : tableId;
}

const moveOf = ({ isMoving, draw }: Entry) =>
  !isMoving ? null : typeof draw === 'number' ? 'broke' : 'balance';

export function lineOf(
  contest: FullContest,
  progress: RoundProgress,
  { entry, absence, rank }: Placed,
): ContestStanding {
  const { playerId, name, bot, chips, stacks, outInRound, left } = entry;
  return {
    rank,
    playerId,
    name,
    bot,
    ...programFlag(entry),
    chips,
    startChips: entry.startChips ?? contest.options.stack,
    stacks,
    outInRound,
    left,
    absence,
    latecomer: awaitsSeat(contest, entry),
    tableId: openTableOf(contest, progress, entry),
    ...(contest.knockout && { reentries: entry.reentries ?? 0, moved: moveOf(entry) }),
  };
}

/** Every entrant's line. The page, the podium, the exports, the season and the next round's seats all come from this. */
export const standingsOf = (contest: FullContest, progress: RoundProgress = new Map()): ContestStanding[] =>
  placesOf(contest, progress).map((placed) => lineOf(contest, progress, placed));
