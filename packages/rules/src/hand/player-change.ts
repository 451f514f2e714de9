import { isHouse } from './roles.js';
import type { HandEvent, HandPlayer } from './types.js';

export type PlayerEvent = Extract<HandEvent, { type: 'bet' | 'returned' | 'status' }>;

/** Applies a bet or a new status in place. The dealer and every view do it by this one function, and so agree. */
export function changePlayer(player: HandPlayer, event: PlayerEvent, round: number): void {
  if (event.type === 'status') {
    player.status = event.status;
    if (event.status === 'folded') player.foldedIn = round;
    return;
  }
  const amount = event.type === 'bet' ? event.amount : -event.amount;
  player.stake += amount;
  if (!isHouse(player)) player.chips -= amount;
  // An ante is no part of a street's bet, though some of it can be returned with one.
  const isAnte = event.type === 'bet' && event.forced === 'ante';
  if (player.bet !== undefined && !isAnte) player.bet = Math.max(0, player.bet + amount);
}
