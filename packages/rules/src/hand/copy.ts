import { copied } from '../copied.js';
import type { Hand } from './types.js';

/** A copy that can be played on without touching the original. Parts that are only ever replaced are shared. */
export const copyHand = (hand: Hand): Hand =>
  copied(hand, {
    players: hand.players.map((player) => copied(player, { cards: player.cards.slice() })),
    steps: hand.steps.slice(),
  });
