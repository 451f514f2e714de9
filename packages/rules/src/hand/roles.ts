import { programFlag } from '../bot-mark.js';
import type { Entrant } from './types.js';

/** The house's dealer has no seat and no limit to its chips, and the rules make its moves. */
export const HOUSE_DEALER: Entrant = {
  playerId: 'dealer',
  name: 'Dealer',
  seat: null,
  bot: false,
  startChips: 0,
};

/** Who someone is and what they began with, and nothing else that is known of them. */
export function entrantOf(player: Entrant): Entrant {
  const { playerId, name, seat, bot, startChips } = player;
  return { playerId, name, seat, bot, startChips, ...programFlag(player) };
}

export const isHouse = ({ seat }: Pick<Entrant, 'seat'>): boolean => seat === null;

/** Neither the house's dealer nor a bot: someone who is told their cards, and whose chips outlast the hand. */
export const isPerson = (player: Pick<Entrant, 'seat' | 'bot'>): boolean => !player.bot && !isHouse(player);

/** In a game with a dealer, whoever deals has the last position. */
export const dealerOf = ({ players }: { players: readonly unknown[] }): number => players.length - 1;
