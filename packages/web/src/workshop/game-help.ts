// What the workshop says of each game.
import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';

interface GameHelp {
  /** Each answer as it is written, and what it does. */
  answers: [answer: object, meaning: string][];
  /** The fields that only this game has. */
  fields: [path: string, meaning: string][];
  roundName(round: number): string;
}

export const gameHelp: Record<GameId, GameHelp> = {
  holdem: {
    answers: [
      [{ move: 'check' }, t`Stay in for nothing. It is offered when you owe nothing.`],
      [{ move: 'call' }, t`Pay the choice’s cost to stay in.`],
      [
        { move: 'raise', amount: 10 },
        t`Make your bet on this street this much, from the choice’s min to its max.`,
      ],
      [{ move: 'fold' }, t`Give up the hand, and what you have bet in it.`],
    ],
    fields: [
      ['me.bet', t`What you have bet on this street.`],
      ['hand.board', t`The cards that everyone shares: none at first, then three, four and five.`],
      ['hand.round', t`1 before the flop, 2 on the flop, 3 on the turn and 4 on the river.`],
    ],
    roundName: (round) =>
      [t`Before the flop`, t`On the flop`, t`On the turn`, t`On the river`][round - 1] ?? '',
  },
  highlow: {
    answers: [
      [{ move: 'call', amount: 5 }, t`Set this round’s bet, from the choice’s min to its max.`],
      [{ move: 'follow' }, t`Pay the choice’s cost to stay in.`],
      [{ move: 'quit' }, t`Give up the hand, and what you have bet in it.`],
    ],
    fields: [['hand.round', t`1 to 4. Each round brings one more card.`]],
    roundName: (round) => t({ message: `Round ${round}`, context: 'of betting within a hand' }),
  },
  pontoon: {
    answers: [
      [{ move: 'stake', amount: 5 }, t`Bet before the deal, from the choice’s min to its max.`],
      [{ move: 'hit' }, t`Take another card.`],
      [{ move: 'stand' }, t`Take no more cards.`],
    ],
    fields: [['hand.round', t`0 while stakes are placed, and 1 once the cards are dealt.`]],
    roundName: (round) => (round === 0 ? t`Before the deal` : t`After the deal`),
  },
};
