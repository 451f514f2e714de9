import { t } from '@lingui/core/macro';
import type { Chapter } from '../rules-text.js';

export const chapters = (): Chapter[] => [
  {
    heading: t`The cards`,
    rules: [
      t`One to five players each play against the dealer, not against one another. Three decks, 156 cards, are shuffled for every hand.`,
      t`The cards from 2 to 10 count their number, a jack, queen or king 10, and an ace always 11. So two aces make 22, and are bust as dealt.`,
      t`Before your first deal you are shown the rules and asked whether you want to play.`,
    ],
  },
  {
    heading: t`Stakes and the deal`,
    rules: [
      {
        house: t`Everyone stakes at the same time, before any card is dealt, within the table’s limits. A win pays as much again as the stake; a draw gives the stake back.`,
      },
      t`Cards go round twice in seat order, ending with the dealer. Only the dealer’s first card lies face down.`,
    ],
  },
  {
    heading: t`Your turn`,
    rules: [
      t`In seat order, each player hits for another card or stands.`,
      t`Go over 21 and you are bust: you lose, even if the dealer goes bust later.`,
      t`Reach five cards with 21 or less and you win there and then. There is no bonus for 21 in two cards.`,
      { house: t`On 21 you stand without being asked.` },
      {
        house: t`If time runs out before you stake, you sit the hand out. If it runs out on your turn, you stand.`,
      },
    ],
  },
  {
    heading: t`The dealer and the result`,
    rules: [
      t`The dealer turns up its hidden card. If anyone is standing, it draws until it has 16 or more, or five cards.`,
      t`If the dealer goes bust, everyone standing wins. If it holds five cards with 21 or less, everyone standing loses.`,
      t`Otherwise the higher total wins, and equal totals draw.`,
      t`Playing out a fresh shoe, the dealer goes bust 23.94% of the time and makes five cards 0.54%. With fewer cards it ends on 16 in 12.37% of hands, 17 in 12.83%, 18 in 12.18%, 19 in 11.67%, 20 in 16.15% and 21 in 10.33%.`,
    ],
  },
];
