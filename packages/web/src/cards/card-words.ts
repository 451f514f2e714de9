import { type Card, type Rank, rankOf, suitOf } from '@baize/rules';
import { select } from '@lingui/core/macro';

const rankName = (rank: Rank): string =>
  select(rank, { A: 'Ace', K: 'King', Q: 'Queen', J: 'Jack', T: '10', other: `${rank}` });

export function cardName(card: Card): string {
  const [rank, suit] = [rankName(rankOf(card)), suitOf(card)];
  return select(suit, {
    S: `${rank} of spades`,
    H: `${rank} of hearts`,
    C: `${rank} of clubs`,
    other: `${rank} of diamonds`,
  });
}
