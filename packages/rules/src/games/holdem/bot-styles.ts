import type { BotStrength } from '../../hand/types.js';

/** How a bot plays. Chances are those of winning the pot, and sizes are shares of the pot. */
export interface Style {
  /** The strength from which it raises first against one rival. Each further rival asks for a little more. */
  opensFrom: number;
  /** How much weaker a hand may be for it to call the big blind. */
  limpsWithin: number;
  /** How much it reads into the others' bets, before the flop and after it. At 0 it reads nothing. */
  wariness: { before: number; after: number };
  reraisesFrom: number;
  /** The chance from which it bets against one rival after the flop, and from which it raises there. */
  betsFrom: number;
  raisesFrom: number;
  /** How often it bets a weak hand against one rival who has checked. It does so more if it raised last. */
  bluffs: number;
  size: number;
}

export const STYLES: Record<BotStrength, Style> = {
  // Plays too many hands, calls too much and bets too little, as beginners do.
  easy: {
    opensFrom: 0.66,
    limpsWithin: 0.15,
    wariness: { before: 0.2, after: 0 },
    reraisesFrom: 0.68,
    betsFrom: 0.75,
    raisesFrom: 0.9,
    bluffs: 0.05,
    size: 0.35,
  },
  medium: {
    opensFrom: 0.585,
    limpsWithin: 0.05,
    wariness: { before: 0.5, after: 0.6 },
    reraisesFrom: 0.55,
    betsFrom: 0.62,
    raisesFrom: 0.75,
    bluffs: 0.12,
    size: 0.45,
  },
  hard: {
    opensFrom: 0.45,
    limpsWithin: 0.02,
    wariness: { before: 0.6, after: 1.5 },
    reraisesFrom: 0.53,
    betsFrom: 0.58,
    raisesFrom: 0.65,
    bluffs: 0.2,
    size: 0.4,
  },
};
