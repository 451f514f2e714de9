// What the lobby says of each game. The first page loads this, so all else about a game is in `presentations.ts`.
import type { Card, GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';

interface Introduction {
  pitch: () => string;
  /** The cards that stand for the game. */
  emblem: Card[];
}

export const introductions: Record<GameId, Introduction> = {
  highlow: {
    pitch: () => t`Red adds, black subtracts. The highest sum takes the pot.`,
    emblem: ['4C', '9D', 'KH'],
  },
  pontoon: {
    pitch: () => t`Hit or stand. Get closer to 21 than the dealer does.`,
    emblem: ['3H', '7C', 'AS'],
  },
};
