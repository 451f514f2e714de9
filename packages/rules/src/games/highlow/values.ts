import { type Card, isRed, pips, rankOf, RANKS, suitOf, SUITS } from '../../cards.js';

export const ROUNDS = 4;

export const cardValue = (card: Card): number => (isRed(card) ? pips(card) : -pips(card));

export const total = (cards: readonly (Card | null)[]): number =>
  cards.reduce((sum, card) => (card ? sum + cardValue(card) : sum), 0);

/** Orders cards for the right to call: by rank, then by suit. */
export const callingStrength = (card: Card): number =>
  RANKS.indexOf(rankOf(card)) * SUITS.length - SUITS.indexOf(suitOf(card));
