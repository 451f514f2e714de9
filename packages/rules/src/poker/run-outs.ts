import { itemAt } from '../invariant.js';
import { steadyPicker } from '../sampling.js';
import type { CardSet } from './card-set.js';

/** Cards that are yet to be known: the rest of the board, or someone's hand. Its set is filled in for each run-out. */
export interface Gap extends CardSet {
  size: number;
}

function toggle(gap: CardSet, card: CardSet): void {
  gap.front ^= card.front;
  gap.back ^= card.back;
}

/** In how many ways the gaps can be filled from so many cards. */
export function countRunOuts(cardCount: number, gaps: readonly Gap[]): number {
  let ways = 1;
  for (const { size } of gaps)
    for (let taken = 1; taken <= size; taken++) ways = (ways * cardCount--) / taken;
  return ways;
}

/** Fills the gaps from `deck` in every way, once each. */
export function everyRunOut(deck: readonly CardSet[], gaps: readonly Gap[], visit: () => void): void {
  const isUsed = deck.map(() => false);
  const fill = (gapIndex: number, filled: number, from: number): void => {
    const gap = gaps[gapIndex];
    if (!gap) return visit();
    if (filled === gap.size) return fill(gapIndex + 1, 0, 0);
    for (let index = from; index < deck.length; index++) {
      if (isUsed[index]) continue;
      const card = itemAt(deck, index);
      isUsed[index] = true;
      toggle(gap, card);
      fill(gapIndex, filled + 1, index + 1);
      toggle(gap, card);
      isUsed[index] = false;
    }
  };
  fill(0, 0, 0);
}

/** Fills the gaps from `deck` at random, `count` times. The draws are always the same, so an estimate never flickers. */
export function sampleRunOuts(deck: CardSet[], gaps: readonly Gap[], count: number, visit: () => void): void {
  const pick = steadyPicker();
  for (let sample = 0; sample < count; sample++) {
    let left = deck.length;
    for (const gap of gaps) {
      gap.front = gap.back = 0;
      for (let filled = 0; filled < gap.size; filled++) {
        const index = pick(left--);
        const card = itemAt(deck, index);
        deck[index] = itemAt(deck, left);
        deck[left] = card;
        toggle(gap, card);
      }
    }
    visit();
  }
}
