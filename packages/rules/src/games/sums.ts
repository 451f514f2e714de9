// What HighLow Sum and Pontoon have in common: a hand is the sum of its cards.
import type { Card } from '../cards.js';
import type { Game } from '../hand/game.js';

export const labelBySum =
  (total: (cards: readonly (Card | null)[]) => number): Game['label'] =>
  (cards) =>
    cards.length === 0 ? null : { total: total(cards), partial: cards.includes(null) };
