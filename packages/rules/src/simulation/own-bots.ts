import { games } from '../games/index.js';
import type { BotStrength, HandRules, Move } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import type { SeenTurn } from './decision.js';

type OwnDecide = (turn: SeenTurn) => Move;

const builtIn =
  (strength?: BotStrength) =>
  (rules: HandRules): OwnDecide =>
  ({ choices, me, hand }) =>
    games[rules.game].botMove(hand, hand.players.indexOf(me), choices, rules, strength);

/** The bots that Baize has of its own, by name. */
export const ownBots = {
  /** The one that a host adds to a table, unless they choose a strength. */
  builtin: builtIn(),
  easy: builtIn('easy'),
  medium: builtIn('medium'),
  hard: builtIn('hard'),

  /** Each legal move is as likely as another, and so is each legal amount. */
  random:
    (_rules: HandRules, random: () => number): OwnDecide =>
    ({ choices }) => {
      const { move, min, max } = itemAt(choices, Math.floor(random() * choices.length));
      if (min === undefined || max === undefined) return { move };
      return { move, amount: min + Math.floor(random() * (max - min + 1)) };
    },
};

export type OwnBot = keyof typeof ownBots;

export const isOwnBot = (name: unknown): name is OwnBot =>
  typeof name === 'string' && Object.hasOwn(ownBots, name);
