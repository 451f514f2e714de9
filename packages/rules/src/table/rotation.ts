import { dealerOf } from '../hand/roles.js';
import type { Entrant } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import type { Rotation, SeatView } from './types.js';

/** More than a table has seats, so that a turn outlasts its owner's leaving and coming back. */
const MAX_TURNS_KEPT = 16;

/** Puts players who are in seat order into the order of play: from the dealer's left, the dealer last. */
export function inOrderOfPlay<Player extends { playerId: string }>(
  players: Player[],
  dealers: readonly string[],
): Player[] {
  const indexes = dealers.map((id) => players.findIndex(({ playerId }) => playerId === id));
  const left = 1 + (indexes.find((index) => index >= 0) ?? 0);
  return [...players.slice(left), ...players.slice(0, left)];
}

/**
 * Passes the deal on after a hand. Everyone seated holds their next turn until they have taken it, so whoever sits
 * it out, or moves to another seat, still deals in the first hand that they play once it has come.
 */
export function passDeal(
  rotation: Rotation | null,
  hand: { players: Entrant[] },
  seats: (SeatView | null)[],
): Rotation {
  const turnAfter = (turn: number, seat: number) =>
    seat + seats.length * (1 + Math.floor((turn - seat) / seats.length));
  const turns = new Map(rotation?.due.map(({ playerId, turn }) => [playerId, turn]));
  const { playerId: dealer, seat: dealersSeat } = itemAt(hand.players, dealerOf(hand));
  const before = rotation?.reached ?? -1;
  const reached = Math.max(before, turns.get(dealer) ?? turnAfter(before, dealersSeat ?? 0));
  seats.forEach((seat, number) => {
    if (seat && !turns.has(seat.playerId)) turns.set(seat.playerId, turnAfter(reached, number));
  });
  // Someone who has just made up a missed turn does not deal twice running.
  const soonest = Math.min(
    ...hand.players.slice(0, -1).map(({ playerId }) => turns.get(playerId) ?? reached),
  );
  turns.set(dealer, turnAfter(Math.max(reached, soonest), dealersSeat ?? 0));

  const due = [...turns].map(([playerId, turn]) => ({ playerId, turn })).sort((a, b) => a.turn - b.turn);
  const gone = due.filter(({ playerId }) => !seats.some((seat) => seat?.playerId === playerId));
  const forgotten = gone.slice(0, Math.max(0, due.length - MAX_TURNS_KEPT));
  return { reached, due: due.filter((entry) => !forgotten.includes(entry)) };
}
