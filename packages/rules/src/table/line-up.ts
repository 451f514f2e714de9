// Who of those who are ready is dealt in, and in what order.
import { placeBlinds, stepsFrom } from '../games/holdem/blinds.js';
import type { Blinds } from '../hand/types.js';
import { type Draft, occupied } from './draft.js';
import { inOrderOfPlay } from './rotation.js';
import type { NextHand, Seat } from './types.js';

function lineUpForBlinds(draft: Draft, players: Seat[]): { seats: Seat[]; blinds: Blinds } {
  const { state } = draft;
  const last = state.blindSeats ?? null;
  const candidates = players.map((player) => ({
    seat: draft.numberOf(player),
    owes: player.owesBlind === true,
    waits: player.waitsForBlind === true,
  }));
  const { order, blinds, seats } = placeBlinds(candidates, last);
  state.blindSeats = seats;
  for (const seat of state.contest ? [] : occupied(state)) {
    const number = draft.numberOf(seat);
    const isPassed = !last || stepsFrom(last.big, number) < stepsFrom(last.big, seats.big);
    const owesBlind = !order.includes(number) && (isPassed || seat.owesBlind === true);
    if (owesBlind !== (seat.owesBlind === true)) draft.changeSeat(seat, { owesBlind });
  }
  return { seats: order.flatMap((number) => state.seats[number] ?? []), blinds };
}

/** `players` are in seat order. */
export function lineUp(
  draft: Draft,
  { dealers }: NextHand,
  players: Seat[],
): { seats: Seat[]; blinds?: Blinds } {
  if ('bigBlind' in draft.state.options) return lineUpForBlinds(draft, players);
  return { seats: dealers ? inOrderOfPlay(players, dealers) : players };
}
