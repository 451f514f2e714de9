import { awaitsGuests, type Draft, isInPlay, people } from './draft.js';
import { replaceHost, vacate } from './seating.js';
import type { Seat, FullTable, TableTiming } from './types.js';

/** A paused table, a private one that waits for its guests and a host without a seat get this many times as long. */
const PATIENCE = 6;

/** When a seat is given up for idle. In a hand with a turn clock, that clock does the job instead. */
function idleAt(state: FullTable, seat: Seat, { idleSeatMs }: TableTiming): number {
  if (state.contest || seat.leaving === 'left' || seat.leaving === 'idle' || seat.latecomer) return Infinity;
  if (isInPlay(state, seat) && state.seats.some((other) => other && other !== seat && !other.bot))
    return Infinity;
  return seat.activeAt + idleSeatMs * (state.paused || awaitsGuests(state) ? PATIENCE : 1);
}

/** A host who never sat has no seat to lose, and would otherwise keep the role, and a pause, for good. */
function hostAbsentAt(state: FullTable, { idleSeatMs }: TableTiming): number {
  const { host } = state;
  const seated = people(state);
  if (!host || seated.length === 0 || seated.some(({ playerId }) => playerId === host.playerId))
    return Infinity;
  return state.hostActiveAt + idleSeatMs * PATIENCE;
}

function closesAt(state: FullTable, { emptyTableMs }: TableTiming): number {
  if (state.next && state.contest) return state.contest.closesAt ?? Infinity;
  if (!state.next || people(state).length > 0) return Infinity;
  return state.occupiedAt + emptyTableMs * (state.options.private ? PATIENCE : 1);
}

export function freeIdleSeats(draft: Draft): void {
  const { state, context } = draft;
  for (const seat of people(state)) {
    state.occupiedAt = context.now;
    if (idleAt(state, seat, context.timing) <= context.now) vacate(draft, seat, 'idle');
  }
}

export function replaceAbsentHost(draft: Draft): void {
  const { state, context } = draft;
  if (state.host && hostAbsentAt(state, context.timing) <= context.now)
    replaceHost(draft, state.host.playerId, 'idle');
}

export function closeIfAbandoned(draft: Draft): void {
  const { state, context } = draft;
  if (!state.closed && closesAt(state, context.timing) <= context.now) draft.close('idle');
}

/** A countdown's end, or later while the seed of someone whom a knockout has just seated may still be on its way. */
export function dealsAt(state: FullTable, startsAt: number, { nextHandPauseMs }: TableTiming): number {
  const awaited = people(state).filter(({ seed, ready, sittingOut }) => !seed && !ready && !sittingOut);
  return Math.max(startsAt, ...awaited.map(({ arrivedAt = -Infinity }) => arrivedAt + nextHandPauseMs));
}

/** When the table next needs a `tick`. An open table always has such a time, so none can be forgotten. */
export function nextDeadline(state: FullTable, timing: TableTiming): number {
  return Math.min(
    state.hand?.turn?.deadline ?? Infinity,
    state.botsMoveAt ?? Infinity,
    dealsAt(state, state.next?.startsAt ?? Infinity, timing),
    closesAt(state, timing),
    hostAbsentAt(state, timing),
    ...people(state).map((seat) => idleAt(state, seat, timing)),
  );
}
