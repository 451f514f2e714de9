import type { Rank } from '../cards.js';
import { itemAt } from '../invariant.js';
import type { PokerLabel } from './label.js';

const RANK_WORDS: Record<Rank, string> = {
  A: 'ace',
  2: 'two',
  3: 'three',
  4: 'four',
  5: 'five',
  6: 'six',
  7: 'seven',
  8: 'eight',
  9: 'nine',
  T: 'ten',
  J: 'jack',
  Q: 'queen',
  K: 'king',
};

/** A label in English, to stand within a sentence: "a full house, kings full of twos". */
export function pokerLabelText({ category, ranks }: PokerLabel): string {
  const top = RANK_WORDS[itemAt(ranks, 0)];
  const several = (index: number) => `${RANK_WORDS[itemAt(ranks, index)].replace('six', 'sixe')}s`;
  switch (category) {
    case 'highCard':
      return `${top} high`;
    case 'pair':
      return `a pair of ${several(0)}`;
    case 'twoPair':
      return `two pair, ${several(0)} and ${several(1)}`;
    case 'threeOfAKind':
      return `three ${several(0)}`;
    case 'straight':
      return `a straight to the ${top}`;
    case 'flush':
      return `a flush, ${top} high`;
    case 'fullHouse':
      return `a full house, ${several(0)} full of ${several(1)}`;
    case 'fourOfAKind':
      return `four ${several(0)}`;
    case 'straightFlush':
      return ranks[0] === 'A' ? 'a royal flush' : `a straight flush to the ${top}`;
  }
}
