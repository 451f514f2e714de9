// How players come to a knockout's table and go from it. Each stay has a ticket, so directions that are given twice
// seat nobody twice, and a stay that has ended remains in the report for the contest to take in.
import type {
  Arrival,
  FullTableContest,
  KnockoutDirections,
  ReportedSeat,
  Stays,
  StayEnd,
} from './contest-types.js';
import { type Draft, occupied } from './draft.js';
import { nextToMove, seatArrival, setLevel } from './knockout.js';
import { vacate } from './seating.js';
import type { FullTable } from './types.js';

const stayOf = ({ ticket, isFresh, chips }: Arrival, firstHand: number) => ({
  ticket,
  isFresh,
  chips,
  firstHand,
});

/** For a table that opens with all its roster seated. */
export const openStays = ({ roster, level, keep }: KnockoutDirections): Stays => ({
  level,
  keep,
  arrivals: [],
  present: Object.fromEntries(roster.map((arrival) => [arrival.playerId, stayOf(arrival, 0)])),
  past: [],
  levels: [[level.number, 0]],
});

export function directStays(stays: Stays, { roster, level, keep }: KnockoutDirections): Stays {
  const known = new Set([...stays.past, ...Object.values(stays.present)].map(({ ticket }) => ticket));
  return { ...stays, level, keep, arrivals: roster.filter(({ ticket }) => !known.has(ticket)) };
}

const hadBigBlind = ({ seats, hand }: FullTable, playerId: string): boolean =>
  hand?.players[hand.blinds?.big ?? -1]?.playerId === playerId ||
  seats.some((seat) => seat?.playerId === playerId && seat.hadBigBlind);

/** A player's line in the report, while they are at the table. */
export const reportSeat = (state: FullTable, contest: FullTableContest, playerId: string): ReportedSeat => ({
  playerId,
  startChips: contest.startStacks[playerId] ?? 0,
  chips: contest.stacks[playerId] ?? 0,
  away: state.seats.some((seat) => seat?.playerId === playerId && seat.sittingOut),
  turns: contest.turns?.[playerId],
  feats: contest.feats?.[playerId],
  ...(contest.stays && { ...contest.stays.present[playerId], hadBigBlind: hadBigBlind(state, playerId) }),
});

const without = <Value>(byPlayer: Record<string, Value> = {}, playerId: string): Record<string, Value> =>
  Object.fromEntries(Object.entries(byPlayer).filter(([id]) => id !== playerId));

type Knockout = FullTableContest & { stays: Stays };

function endStay(draft: Draft, contest: Knockout, playerId: string, left: StayEnd): Knockout {
  const { stays } = contest;
  const seat = draft.seatOf(playerId);
  const line = { ...reportSeat(draft.state, contest, playerId), bankMs: seat?.bankMs, left };
  if (seat && left.reason !== 'gone') vacate(draft, seat, left.reason);
  return {
    ...contest,
    stacks: without(contest.stacks, playerId),
    startStacks: without(contest.startStacks, playerId),
    turns: without(contest.turns, playerId),
    feats: without(contest.feats, playerId),
    stays: { ...stays, present: without(stays.present, playerId), past: [...stays.past, line] },
  };
}

/** The hands of one table go out in their order, even if the clock has not moved between them. */
function endOf(
  { state, context }: Draft,
  { stays, handIds, round }: Knockout,
  playerId: string,
  reason: StayEnd['reason'],
): StayEnd {
  const hands = handIds.length;
  const earlier = stays.past.flatMap(({ left }) => (left && left.hands < hands ? left.at + 1 : []));
  const lastStack = state.hand?.players.find((player) => player.playerId === playerId)?.startChips ?? 0;
  return { reason, hands, level: round, at: Math.max(context.now, ...earlier), lastStack };
}

/** Frees the seats of those who are out or gone, seats arrivals, and gives up those who must move. */
export function moveStays(draft: Draft): void {
  const { state } = draft;
  const current = (): Knockout => state.contest as Knockout;
  const end = (playerId: string, reason: StayEnd['reason']) => {
    state.contest = endStay(draft, current(), playerId, endOf(draft, current(), playerId, reason));
  };
  if (!state.contest?.stays) return;

  for (const playerId of Object.keys(current().stays.present)) {
    if (!draft.seatOf(playerId)) end(playerId, 'gone');
    else if (state.next && draft.chipsOf(playerId) === 0) end(playerId, 'out');
  }
  for (const arrival of current().stays.arrivals) {
    const isTurnedAway = arrival.gone || current().stays.keep === 0;
    // A seat that the contest counts as free may be held until its hand ends.
    if (!isTurnedAway && !state.seats.includes(null)) continue;
    if (!isTurnedAway) seatArrival(draft, arrival, arrival.draw);
    state.contest = beginStay(
      current(),
      arrival,
      isTurnedAway ? endOf(draft, current(), arrival.playerId, arrival.gone ? 'gone' : 'moved') : null,
    );
  }
  if (!state.next) return;
  while (occupied(state).length > (current().stays.keep ?? Infinity))
    end(nextToMove(state).playerId, 'moved');
}

/** Just before a deal, brings in the level that the table was last told of. */
export function raiseStakes(draft: Draft): void {
  const { state } = draft;
  const stays = state.contest?.stays;
  if (!state.contest || !stays || stays.level.number === state.contest.round) return;
  const levels: Stays['levels'] = [...stays.levels, [stays.level.number, state.contest.handIds.length]];
  state.contest = { ...state.contest, stays: { ...stays, levels } };
  setLevel(draft, stays.level.number, stays.level.stakes);
}

/** With `left`, the stay is over before it began. */
function beginStay(contest: Knockout, arrival: Arrival, left: StayEnd | null): Knockout {
  const { playerId, chips, away } = arrival;
  const stay = stayOf(arrival, contest.handIds.length);
  const stays = { ...contest.stays, arrivals: contest.stays.arrivals.filter((other) => other !== arrival) };
  if (left) {
    const line = { playerId, startChips: chips, away, ...stay, left };
    return { ...contest, stays: { ...stays, past: [...stays.past, line] } };
  }
  return {
    ...contest,
    startStacks: { ...contest.startStacks, [playerId]: chips },
    stays: { ...stays, present: { ...stays.present, [playerId]: stay } },
  };
}
