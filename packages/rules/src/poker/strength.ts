import type { Card } from '../cards.js';
import { setOf } from './card-set.js';

/** Weakest first. A royal flush is the straight flush to the ace. */
export const HAND_CATEGORIES = [
  'highCard',
  'pair',
  'twoPair',
  'threeOfAKind',
  'straight',
  'flush',
  'fullHouse',
  'fourOfAKind',
  'straightFlush',
] as const;

export type HandCategory = (typeof HAND_CATEGORIES)[number];

const [HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
] as const;

// Below, a number called `ranks` has one bit for each of the 13 ranks, with the ace's highest.
const RANK_BITS = 13;
const ALL_RANKS = (1 << RANK_BITS) - 1;

/** Strengths compare by category, then by the ranks that make the hand, then by the ranks that break a tie. */
const pack = (category: number, making: number, breaking: number): number =>
  (category << (2 * RANK_BITS)) | (making << RANK_BITS) | breaking;

export const unpack = (strength: number) => ({
  category: strength >> (2 * RANK_BITS),
  making: (strength >> RANK_BITS) & ALL_RANKS,
  breaking: strength & ALL_RANKS,
});

const { clz32 } = Math;
const highest = (ranks: number): number => (ranks === 0 ? 0 : 1 << (31 - clz32(ranks)));

function highestFew(ranks: number, count: number): number {
  let rest = ranks;
  for (let taken = 0; taken < count; taken++) rest ^= highest(rest);
  return ranks ^ rest;
}

/** Each step clears the lowest bit, so something is left after four only if there were five. */
function hasFive(ranks: number): boolean {
  ranks &= ranks - 1;
  ranks &= ranks - 1;
  ranks &= ranks - 1;
  return (ranks & (ranks - 1)) !== 0;
}

/** The top rank of the best straight, or 0. */
function straightIn(ranks: number): number {
  // The ace is copied in below the two.
  const line = (ranks << 1) | (ranks >> (RANK_BITS - 1));
  return highest(line & (line << 1) & (line << 2) & (line << 3) & (line << 4)) >> 1;
}

/** The strength of the two halves of a `CardSet` of at most seven cards. */
export function strengthOfSet(front: number, back: number): number {
  const spades = front & ALL_RANKS;
  const hearts = front >> 16;
  const clubs = back & ALL_RANKS;
  const diamonds = back >> 16;

  // Seven cards that hold a flush have too few left over for a full house or four of a kind.
  const suited = hasFive(spades) ? spades : hasFive(hearts) ? hearts : hasFive(clubs) ? clubs : diamonds;
  if (hasFive(suited)) {
    const top = straightIn(suited);
    return top ? pack(STRAIGHT_FLUSH, top, 0) : pack(FLUSH, highestFew(suited, 5), 0);
  }

  const once = spades | hearts | clubs | diamonds;
  const twice = (spades & hearts) | (clubs & diamonds) | ((spades | hearts) & (clubs | diamonds));
  const thrice = highest((spades & hearts & (clubs | diamonds)) | (clubs & diamonds & (spades | hearts)));
  const fourTimes = spades & hearts & clubs & diamonds;
  if (fourTimes) return pack(QUADS, fourTimes, highest(once ^ fourTimes));
  if (thrice && twice !== thrice) return pack(FULL_HOUSE, thrice, highest(twice ^ thrice));
  const top = straightIn(once);
  if (top) return pack(STRAIGHT, top, 0);
  if (thrice) return pack(TRIPS, thrice, highestFew(once ^ thrice, 2));
  if (!twice) return pack(HIGH_CARD, highestFew(once, 5), 0);
  const pairs = highestFew(twice, 2);
  return pairs === highest(pairs)
    ? pack(PAIR, pairs, highestFew(once ^ pairs, 3))
    : pack(TWO_PAIR, pairs, highest(once ^ pairs));
}

/** The best poker hand in up to seven different cards, as a number: the higher wins, and equals tie. */
export function strengthOf(cards: readonly Card[]): number {
  const { front, back } = setOf(cards);
  return strengthOfSet(front, back);
}
