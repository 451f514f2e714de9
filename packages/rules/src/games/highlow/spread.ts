import { freshCards } from '../../cards.js';
import type { HandView } from '../../hand/types.js';
import { sum } from '../../invariant.js';
import { cardValue } from './values.js';

export const MAX_VALUE = 10;

/** The chance of each sum of some cards, from the lowest that they can make. One card's starts at -10. */
export type Spread = number[];

export function normalised(weights: Spread): Spread {
  const all = sum(weights);
  return weights.map((weight) => weight / all);
}

/** The value of a card that a view does not show. */
export function unseenCard({ players }: HandView, decks: number): Spread {
  const copies: Spread = new Array<number>(2 * MAX_VALUE + 1).fill(0);
  const add = (value: number, count: number) =>
    (copies[value + MAX_VALUE] = (copies[value + MAX_VALUE] ?? 0) + count);
  for (const card of freshCards(1)) add(cardValue(card), decks);
  for (const { cards } of players) for (const card of cards) if (card) add(cardValue(card), -1);
  return normalised(copies);
}

export function withCard(spread: Spread, card: Spread): Spread {
  const sums: Spread = new Array<number>(spread.length + card.length - 1).fill(0);
  spread.forEach((chance, at) =>
    card.forEach((odds, value) => (sums[at + value] = (sums[at + value] ?? 0) + chance * odds)),
  );
  return sums;
}
