// A contest's table. It keeps its own stacks, deals without being asked, and closes after its last hand.
import { programFlag } from '../bot-mark.js';
import { invariant } from '../invariant.js';
import type { Refusal } from '../refusal.js';
import { directStays, moveStays, openStays, raiseStakes, reportSeat } from './contest-stays.js';
import type { Directions, TableOpening, TableReport } from './contest-types.js';
import { type Draft, occupied } from './draft.js';
import { deal, nextHand, setCountdown } from './hands.js';
import { dealsAt } from './idling.js';
import { sparingBigBlinds } from './knockout.js';
import { NOT_SEATED } from './offers.js';
import { resultMs } from './pace.js';
import { vacate } from './seating.js';
import type { FullTable, Person, TableContext } from './types.js';

/** A knockout's table that has waited this long for players closes, and the contest seats its own elsewhere. */
const WAIT_FOR_PLAYERS_MS = 10 * 60_000;

export function openContestTable(
  { id, options, contest, minPlayers, seats, barred, knockout }: TableOpening,
  context: Pick<TableContext, 'now' | 'timing' | 'freshSeed'>,
): FullTable {
  const { now, timing } = context;
  const stacks = Object.fromEntries(seats.map(({ playerId, chips }) => [playerId, chips]));
  const isAwaited = seats.some(({ bot, away }) => !bot && !away);
  const isShort = seats.length < minPlayers;
  const startsAt = isShort ? null : now + (isAwaited ? timing.nextHandPauseMs : timing.botDelayMs);
  return {
    id,
    options,
    host: null,
    paused: false,
    closed: null,
    seats: Array.from({ length: options.seats }, (_, number) => {
      const contestant = seats[number];
      if (!contestant) return null;
      const { playerId, name, bot, away, strength, bankMs, hadBigBlind } = contestant;
      return {
        ...{ playerId, name, bot, ...programFlag(contestant), ready: bot, seed: '', sittingOut: away },
        ...{ leaving: null, missedTurns: 0, activeAt: now, latecomer: false, ...(strength && { strength }) },
        ...(bankMs !== undefined && { bankMs }),
        ...(hadBigBlind && { hadBigBlind }),
      };
    }),
    hand: null,
    next: { ...nextHand(options, null, null, context), startsAt },
    tally: [],
    contest: {
      ...contest,
      stacks,
      startStacks: stacks,
      minPlayers,
      handIds: [],
      revision: 0,
      closesAt: isShort ? now + WAIT_FOR_PLAYERS_MS : null,
      ...(knockout && { stays: openStays(knockout) }),
    },
    barred,
    hostActiveAt: now,
    occupiedAt: now,
    botsMoveAt: null,
  };
}

/** Someone for whom the table has been moving is asked again. */
export function comeBack(draft: Draft, { playerId }: Person): Refusal | null {
  const seat = draft.seatOf(playerId);
  if (!seat || seat.leaving) return NOT_SEATED;
  if (seat.sittingOut) draft.changeSeat(seat, { sittingOut: false, missedTurns: 0 });
  return null;
}

export function direct(
  draft: Draft,
  { revision, paused, closesAt, players, barred, knockout }: Directions,
): null {
  const { state } = draft;
  if (!state.contest || revision <= state.contest.revision) return null;
  const { stays } = state.contest;
  const moves = stays && knockout && { stays: directStays(stays, knockout), minPlayers: knockout.minPlayers };
  state.contest = { ...state.contest, revision, closesAt, ...moves };
  state.barred = barred;
  draft.configure({ paused });
  for (const { playerId, name, gone, removed } of players) {
    const seat = draft.seatOf(playerId);
    if (seat && seat.name !== name) draft.changeSeat(seat, { name });
    if (seat && removed && !seat.leaving) draft.events.push({ type: 'removed', player: { playerId, name } });
    if (seat && gone) vacate(draft, seat, 'left');
  }
  return null;
}

/** Between hands: closes the table, deals, or says when it will. A hand that has just ended is shown first. */
export function moveOn(draft: Draft): void {
  const { state, context } = draft;
  moveStays(draft);
  const { next, contest } = state;
  if (!next || !contest) return;
  const players = occupied(state).filter(({ playerId }) => draft.chipsOf(playerId) > 0);
  const isShort = players.length < contest.minPlayers;
  const isOver = contest.stays ? contest.stays.keep === 0 : isShort || next.number > contest.hands;
  if (isOver || (contest.closesAt ?? Infinity) <= context.now) return draft.close('finished');
  if (isShort)
    state.contest = { ...contest, closesAt: contest.closesAt ?? context.now + WAIT_FOR_PLAYERS_MS };
  if (state.paused || isShort) return setCountdown(draft, next, null);

  const awaited = players.filter(({ bot, sittingOut }) => !bot && !sittingOut);
  const { nextHandPauseMs, botDelayMs } = context.timing;
  // Nobody's readiness is awaited for longer than it takes to show the last hand's result.
  const pauseMs = draft.record
    ? resultMs(state.options.game, draft.events, nextHandPauseMs)
    : nextHandPauseMs;
  const startsAt = next.startsAt ?? context.now + (awaited.length > 0 ? pauseMs : botDelayMs);
  const isDue =
    dealsAt(state, startsAt, context.timing) <= context.now ||
    (awaited.length > 0 && awaited.every(({ ready }) => ready));
  if (!isDue || draft.record) return setCountdown(draft, next, startsAt);
  raiseStakes(draft);
  deal(draft, sparingBigBlinds(draft, players));
}

export function reportOf(state: FullTable): TableReport {
  const { contest } = state;
  invariant(contest, "only a contest's table reports");
  const { revision, hands, handIds, startStacks, stays } = contest;
  const present = Object.keys(startStacks).map((playerId) => reportSeat(state, contest, playerId));
  return { revision, hands, handIds, seats: [...(stays?.past ?? []), ...present], levels: stays?.levels };
}
