import type { Card } from '../cards.js';
import type { Game } from '../hand/game.js';
import type { GameId } from '../hand/types.js';
import { highlow } from './highlow/index.js';
import { pontoon } from './pontoon/index.js';

export const games: Record<GameId, Game> = { highlow, pontoon };
export const GAME_IDS = Object.keys(games) as [GameId, ...GameId[]];

/** The total of the cards that can be seen: partial while one of them is hidden. */
export const totalOf = (game: GameId, cards: readonly (Card | null)[]): number =>
  cards.reduce((total, card) => (card ? total + games[game].cardValue(card) : total), 0);
