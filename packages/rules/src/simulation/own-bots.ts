import { games } from '../games/index.js';
import type { HandRules } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import type { Decide } from './decision.js';

/** The bots that Baize has of its own, by name. */
export const ownBots = {
  /** The one that a host can add to a table. */
  builtin:
    (rules: HandRules): Decide =>
    ({ choices, me, hand }) =>
      games[rules.game].botMove(hand, hand.players.indexOf(me), choices, rules),

  /** Each legal move is as likely as another, and so is each legal amount. */
  random:
    (_rules: HandRules, random: () => number): Decide =>
    ({ choices }) => {
      const { move, min, max } = itemAt(choices, Math.floor(random() * choices.length));
      if (min === undefined || max === undefined) return { move };
      return { move, amount: min + Math.floor(random() * (max - min + 1)) };
    },
};

export type OwnBot = keyof typeof ownBots;

export const isOwnBot = (name: unknown): name is OwnBot =>
  typeof name === 'string' && Object.hasOwn(ownBots, name);
