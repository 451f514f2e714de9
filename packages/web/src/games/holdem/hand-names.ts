import type { HandCategory, PokerLabel, Rank } from '@baize/rules';
import { t } from '@lingui/core/macro';

/** Each rank as it stands inside the name of a poker hand: one card of it, and several. */
const RANK_WORDS: Record<Rank, () => [one: string, several: string]> = {
  2: () => [t`two`, t`twos`],
  3: () => [t`three`, t`threes`],
  4: () => [t`four`, t`fours`],
  5: () => [t`five`, t`fives`],
  6: () => [t`six`, t`sixes`],
  7: () => [t`seven`, t`sevens`],
  8: () => [t`eight`, t`eights`],
  9: () => [t`nine`, t`nines`],
  T: () => [t`ten`, t`tens`],
  J: () => [t`jack`, t`jacks`],
  Q: () => [t`queen`, t`queens`],
  K: () => [t`king`, t`kings`],
  A: () => [t`ace`, t`aces`],
};

export const CATEGORY_NAMES: Record<HandCategory, () => string> = {
  highCard: () => t`High card`,
  pair: () => t`Pair`,
  twoPair: () => t`Two pair`,
  threeOfAKind: () => t`Three of a kind`,
  straight: () => t`Straight`,
  flush: () => t`Flush`,
  fullHouse: () => t`Full house`,
  fourOfAKind: () => t`Four of a kind`,
  straightFlush: () => t`Straight flush`,
};

/** A poker hand in words, to stand by itself: "Full house, kings over twos". */
export function handName({ category, ranks: [first = 'A', second = 'A'] }: PokerLabel): string {
  const [rank, ranks] = RANK_WORDS[first]();
  const [, lowerRanks] = RANK_WORDS[second]();
  switch (category) {
    case 'highCard':
      return t`High card, ${rank}`;
    case 'pair':
      return t`Pair of ${ranks}`;
    case 'twoPair':
      return t`Two pair, ${ranks} and ${lowerRanks}`;
    case 'threeOfAKind':
      return t`Three ${ranks}`;
    case 'straight':
      return t`Straight, ${rank} high`;
    case 'flush':
      return t`Flush, ${rank} high`;
    case 'fullHouse':
      return t`Full house, ${ranks} over ${lowerRanks}`;
    case 'fourOfAKind':
      return t`Four ${ranks}`;
    case 'straightFlush':
      return first === 'A' ? t`Royal flush` : t`Straight flush, ${rank} high`;
  }
}

/** A winning hand's name, and the card that decided it if the best of the beaten hands has the same name. */
export function winningName(winner: PokerLabel, beaten: PokerLabel[]): string {
  const hand = handName(winner);
  const decisive = beaten
    .filter((other) => handName(other) === hand)
    .map((other) => winner.ranks.findIndex((rank, index) => rank !== other.ranks[index]));
  const deciding = winner.ranks[Math.max(-1, ...decisive)];
  if (!deciding) return hand;
  const [rank] = RANK_WORDS[deciding]();
  return t`${hand}; the ${rank} decides`;
}
