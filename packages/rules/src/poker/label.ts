import { type Card, type Rank, rankOf, suitOf } from '../cards.js';
import { itemAt } from '../invariant.js';
import { POKER_RANKS } from './card-set.js';
import { HAND_CATEGORIES, type HandCategory, strengthOf, unpack } from './strength.js';

/** What a poker hand is called. */
export interface PokerLabel {
  category: HandCategory;
  /** Each rank once, the weightiest first: kings full of twos is `K`, `2`. A straight has only its top rank. */
  ranks: Rank[];
}

const ranksIn = (bits: number): Rank[] => POKER_RANKS.filter((_, height) => bits & (1 << height)).reverse();

/** The label of the best hand in one to seven cards. */
export function pokerLabel(cards: readonly Card[]): PokerLabel {
  const { category, making, breaking } = unpack(strengthOf(cards));
  return { category: itemAt(HAND_CATEGORIES, category), ranks: [...ranksIn(making), ...ranksIn(breaking)] };
}

function straightDownFrom(top: Rank): Rank[] {
  const line: Rank[] = ['A', ...POKER_RANKS];
  const end = line.lastIndexOf(top) + 1;
  return line.slice(end - 5, end).reverse();
}

/** The five cards that play, the weightiest first. Of two that would do as well, the earlier in `cards` is taken. */
export function bestFive(cards: readonly Card[]): Card[] {
  const { category, ranks } = pokerLabel(cards);
  const isFlush = category === 'flush' || category === 'straightFlush';
  const usable = isFlush
    ? cards.filter((card) => cards.filter((other) => suitOf(other) === suitOf(card)).length >= 5)
    : cards;
  const ofRank = (rank: Rank) => usable.filter((card) => rankOf(card) === rank);
  if (category === 'straight' || category === 'straightFlush')
    return straightDownFrom(itemAt(ranks, 0)).map((rank) => itemAt(ofRank(rank), 0));
  return ranks.flatMap(ofRank).slice(0, 5);
}
