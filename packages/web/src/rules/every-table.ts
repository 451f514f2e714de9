import { t } from '@lingui/core/macro';
import type { Chapter } from '../games/rules-text.js';

export const everyTable = (): Chapter[] => [
  {
    heading: t`At any table`,
    rules: [
      {
        house: t`Hands keep coming as long as someone is seated and ready. You need the table’s minimum to be dealt in. If you arrive during a hand, you watch it and join the next.`,
      },
      {
        house: t`If you leave during a hand, you fold, quit or stand as soon as the rules let you. If you were all in, you are still paid what you win.`,
      },
      {
        house: t`Miss two turns running and you are sat out; stay idle and your seat is freed. Alone with the dealer you have no turn clock, only that idle limit.`,
      },
      {
        house: t`When a hand ends its seed is published. In HighLow Sum and Pontoon anyone can work out every card from that, even the hidden card of a player who quit. In hold’em, cards that were not shown stay secret.`,
      },
    ],
  },
  {
    heading: t`Chips`,
    rules: [
      t`Chips are whole numbers and play money. They never stand for anything of value.`,
      {
        house: t`A new account starts with 100. If you fall below a table’s minimum and have nothing at stake, you can ask the house for a refill: by default back to 100, once in five minutes. Refills are not winnings.`,
      },
      {
        house: t`HighLow Sum’s dealer follows any bet, so careful play beats it. The room therefore has a ceiling on table limits and on balances, and only tables within the default limits count towards ranked winnings.`,
      },
    ],
  },
];
