import type { Card } from '../cards.js';
import type { Game } from './game.js';
import { highlow } from './highlow/index.js';
import { pontoon } from './pontoon/index.js';

const list = { highlow, pontoon };

export type GameId = keyof typeof list;
export const games: Record<GameId, Game> = list;
export const GAME_IDS = Object.keys(games) as [GameId, ...GameId[]];

/** The total of the cards that can be seen: partial while one of them is hidden. */
export const totalOf = (game: GameId, cards: readonly (Card | null)[]): number =>
  cards.reduce((total, card) => (card ? total + games[game].cardValue(card) : total), 0);
