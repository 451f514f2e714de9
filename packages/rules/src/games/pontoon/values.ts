import { type Card, pips, rankOf } from '../../cards.js';

export const BEST_TOTAL = 21;
export const DEALER_STANDS_ON = 16;
export const MAX_CARDS = 5;

export const cardValue = (card: Card): number => (rankOf(card) === 'A' ? 11 : pips(card));

export const total = (cards: readonly (Card | null)[]): number =>
  cards.reduce((sum, card) => (card ? sum + cardValue(card) : sum), 0);
