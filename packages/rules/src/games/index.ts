import type { Card } from '../cards.js';
import type { Game } from '../hand/game.js';
import type { GameId, HandRules, RulesRequest } from '../hand/rules.js';
import { highlow } from './highlow/index.js';
import { holdem } from './holdem/index.js';
import { pontoon } from './pontoon/index.js';

export const games: Record<GameId, Game> = { highlow, pontoon, holdem };
export const GAME_IDS = Object.keys(games) as [GameId, ...GameId[]];

/** The total of the cards that can be seen: partial while one of them is hidden. Hold'em's cards count nothing. */
export const totalOf = (game: GameId, cards: readonly (Card | null)[]): number =>
  cards.reduce((total, card) => total + (card ? (games[game].cardValue?.(card) ?? 0) : 0), 0);

/** As many cards as a hand could use. The house's dealer counts among its players. */
export const cardsNeeded = (game: GameId, players: number): number =>
  players * games[game].maxCardsEach + games[game].sharedCards;

/** A game's own options and no others, out of a table's options or a record. */
export function rulesIn(source: RulesRequest): RulesRequest {
  const { game, decks, dealer } = source;
  const stakes = games[game].stakeOptions.map((name) => [name, source[name]] as const);
  return { ...Object.fromEntries(stakes), game, decks, dealer };
}

export const leastToPlay = (rules: HandRules): number => games[rules.game].leastToPlay(rules);
export const balanceNeeded = (rules: HandRules): number => games[rules.game].balanceNeeded(rules);
export const isRanked = (rules: HandRules): boolean => games[rules.game].isRanked(rules);
