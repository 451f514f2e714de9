import { type Card, freshCards, type Rank, RANKS, rankOf, SUITS, suitOf } from '../cards.js';

/** Lowest first, with the ace high. */
export const POKER_RANKS: readonly Rank[] = [...RANKS.slice(1), 'A'];

/**
 * Cards as bits, so that joining two sets takes two operations. Each suit has 16 bits, of which the lowest is the
 * two: spades and hearts are in `front`, clubs and diamonds in `back`.
 */
export interface CardSet {
  front: number;
  back: number;
}

const PLACES = new Map(
  freshCards(1).map((card) => [card, 16 * SUITS.indexOf(suitOf(card)) + POKER_RANKS.indexOf(rankOf(card))]),
);

export function setOf(cards: readonly Card[]): CardSet {
  const set = { front: 0, back: 0 };
  for (const card of cards) {
    const place = PLACES.get(card) ?? 0;
    if (place < 32) set.front |= 1 << place;
    else set.back |= 1 << (place - 32);
  }
  return set;
}
