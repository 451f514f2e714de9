import { t } from '@lingui/core/macro';
import type { Chapter } from '../rules-text.js';

export const chapters = (): Chapter[] => [
  {
    heading: t`The deal and the blinds`,
    rules: [
      t`Two to nine play with one deck. A disc marked D, the button, moves round the table, and whoever has it acts last after the flop.`,
      t`The player after the button puts in the small blind, and the next the big blind. If the table has an ante, everyone pays that first. Then each player gets two cards face down.`,
      t`With two players, the button puts in the small blind, and acts first before the flop.`,
      t`The big blind moves on by one player every hand, so nobody skips it or pays it twice. When someone leaves, a hand may therefore have no small blind, or its button at an empty seat.`,
    ],
  },
  {
    heading: t`Betting`,
    rules: [
      t`There are four rounds of betting: on your two cards, after the flop of three shared cards, after the turn and after the river. The first starts after the big blind, and the others after the button.`,
      t`If you owe nothing, you can check or bet. Otherwise you fold, call or raise. A round ends when everyone still in has acted and has put in the same, or is all in.`,
      t`A bet is at least the big blind. A raise adds at least as much as the round’s largest bet or raise. There is no upper limit but your stack.`,
      t`You can always go all in for less. That is not a full raise, so those who have already acted can raise again only once the bet has risen by a full raise.`,
      t`If your time runs out, you check if that is free, and otherwise fold.`,
    ],
  },
  {
    heading: t`Winning`,
    rules: [
      t`If everyone else folds, you take the pot without showing your cards. A bet that nobody matched comes back to you.`,
      t`Otherwise the best five cards win, out of a player’s two and the five shared. You may use both of yours, one or neither.`,
      t`Between hands of one kind, the higher ranks win, and then the highest of the other cards, the kickers. Suits never decide. Equal hands share the pot, and spare chips go one each to the winners from the button’s left.`,
      t`All in, you can win from each player only as much as you put in yourself. The rest makes side pots for the others.`,
      t`The table shows the hands for you, starting with whoever bet last on the river. A hand that can win nothing stays face down: it is mucked. If someone is all in and the betting is over, all hands are shown before the remaining cards.`,
      t`Until the next deal, anyone who was dealt in may show their cards. Cards that are not shown stay secret for good.`,
    ],
  },
  {
    heading: t`Your stack`,
    rules: [
      t`You buy in for a stack, usually 20 to 100 big blinds, and only that is at stake. You can add to it between hands, up to the table’s most, and buy in again when it is gone.`,
      t`The stack comes from your balance and goes back when you leave. At a table with free chips it costs nothing, and no balance changes.`,
      t`If you join a running table or have missed your big blind, you choose: post a big blind and play at once, or wait until it reaches you.`,
    ],
  },
];
