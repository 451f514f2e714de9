// What the lobby says of each game. The first page loads this, so all else about a game is in `presentations.ts`.
import type { Card, GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';

interface Introduction {
  title: () => string;
  pitch: () => string;
  /** How many people a table of it can seat. */
  players: { min: number; max: number };
  /** The cards that stand for the game. */
  emblem: Card[];
}

export const introductions: Record<GameId, Introduction> = {
  holdem: {
    title: () => t`Texas Hold’em`,
    players: { min: 2, max: 9 },
    pitch: () => t`No-limit poker. Two cards of your own, five shared, and a bluff.`,
    emblem: ['QD', 'KS', 'AH'],
  },
  highlow: {
    title: () => t`HighLow Sum`,
    players: { min: 1, max: 5 },
    pitch: () => t`Red adds, black subtracts. The highest sum takes the pot.`,
    emblem: ['4C', '9D', 'KH'],
  },
  pontoon: {
    title: () => t`Pontoon`,
    players: { min: 1, max: 5 },
    pitch: () => t`Hit or stand. Get closer to 21 than the dealer does.`,
    emblem: ['3H', '7C', 'AS'],
  },
};

/** The games in the order in which they are offered. */
export const OFFERED_GAMES = Object.keys(introductions) as [GameId, ...GameId[]];
