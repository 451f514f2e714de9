import { type Card, type Rank, RANKS, rankOf, SUITS, suitOf } from '../cards.js';

/** Lowest first, with the ace high. */
export const POKER_RANKS: readonly Rank[] = [...RANKS.slice(1), 'A'];

/** From 0 for a two to 12 for an ace. */
export const heightOf = (card: Card): number => POKER_RANKS.indexOf(rankOf(card));

/**
 * Cards as bits, so that joining two sets takes two operations. Each suit has 16 bits, of which the lowest is the
 * two: spades and hearts are in `front`, clubs and diamonds in `back`.
 */
export interface CardSet {
  front: number;
  back: number;
}

export function setOf(cards: readonly Card[]): CardSet {
  const set = { front: 0, back: 0 };
  for (const card of cards) {
    const place = 16 * SUITS.indexOf(suitOf(card)) + heightOf(card);
    if (place < 32) set.front |= 1 << place;
    else set.back |= 1 << (place - 32);
  }
  return set;
}
