import { isPerson } from '../hand/roles.js';
import type { Entrant, HandView } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import type { TableEvent } from './types.js';

export const HOUSE = 'house';
/** No account holds more. Winnings above it go back to the house. */
export const MAX_CHIPS = 1_000_000_000;

export const potOf = (handId: string): string => `pot:${handId}`;

/** A seat's stack, as a party to transfers. */
export const stackParty = (tableId: string, playerId: string): string => `stack:${tableId}:${playerId}`;

/** Chips moving between an account (by its id), a stack, a pot and the house. */
export interface Transfer {
  from: string;
  to: string;
  amount: number;
  reason: string;
}

/** Whose chips a player bets with. The house backs its dealer and the bots. */
export const payerOf = (player: Entrant): string => (isPerson(player) ? player.playerId : HOUSE);

/** The chips that a hand's events move, where bets come from balances. */
export function transfersOf(hand: HandView | null, events: TableEvent[]): Transfer[] {
  const transfers: Transfer[] = [];
  if (!hand) return transfers;
  const pot = potOf(hand.id);
  for (const event of events) {
    if (event.type === 'bet') {
      const from = payerOf(itemAt(hand.players, event.position));
      transfers.push({ from, to: pot, amount: event.amount, reason: 'bet' });
    } else if (event.type === 'ended') {
      const reason = event.result.stopped ? 'refund' : 'payout';
      event.result.payouts.forEach((amount, position) => {
        if (amount > 0)
          transfers.push({ from: pot, to: payerOf(itemAt(hand.players, position)), amount, reason });
      });
    }
  }
  return transfers;
}
