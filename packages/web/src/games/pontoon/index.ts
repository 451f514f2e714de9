import { type Explanation, games, type HandView, itemAt, totalOf } from '@baize/rules';
import { select, t } from '@lingui/core/macro';
import { subjectAt } from '../naming.js';
import type { Presentation } from '../presentation.js';
import { betLimits } from '../stakes.js';
import { guide } from './guide.js';

const totalAt = ({ players }: HandView, position: number) =>
  totalOf('pontoon', players.at(position)?.cards ?? []);

function reason(explanation: Explanation): string | null {
  const total = 'total' in explanation ? explanation.total : 0;
  const dealer = 'dealer' in explanation ? explanation.dealer : 0;
  switch (explanation.reason) {
    case 'satOut':
      return t`Sat this hand out`;
    case 'forfeited':
      return t`Was away, and forfeited the least stake`;
    case 'othersQuit':
      return t`Everyone else was away`;
    case 'fiveCards':
      return t`Five cards without going bust`;
    case 'dealerFiveCards':
      return t`The dealer drew five cards without going bust`;
    case 'bust':
      return t`Bust with ${total}`;
    case 'stood':
      return t`Stood on ${total}`;
    case 'dealerBust':
      return t`The dealer went bust with ${total}`;
    case 'beatsDealer':
      return t`${total} beats the dealer’s ${dealer}`;
    case 'belowDealer':
      return t`${total} is below the dealer’s ${dealer}`;
    case 'equalsDealer':
      return t`${total} equals the dealer’s ${dealer}`;
    default:
      return null;
  }
}

function dealersEnd(hand: HandView): string {
  const status = hand.players.at(-1)?.status;
  const total = totalAt(hand, -1);
  if (status === 'bust') return t`Dealer busts with ${total}`;
  return status === 'won' ? t`Dealer has five cards` : t`Dealer has ${total}`;
}

export const pontoon: Presentation = {
  layout: 'rows',
  moves: {
    stake: {
      name: () => t`Stake`,
      priced: (chips) => t`Stake ${chips}`,
      told: ({ who, name }, chips) =>
        select(who, { you: `You staked ${chips}`, other: `${name} staked ${chips}` }),
      shortcut: 'b',
    },
    pass: {
      name: () => t`Pass`,
      told: ({ who, name }) => select(who, { you: 'You passed', other: `${name} passed` }),
      shortcut: 'p',
    },
    forfeit: {
      name: () => t`Forfeit`,
      told: ({ who, name }) =>
        select(who, { you: 'You forfeited the least stake', other: `${name} forfeited the least stake` }),
    },
    hit: {
      name: () => t`Hit`,
      told: ({ who, name }) => select(who, { you: 'You hit', other: `${name} hit` }),
      shortcut: 'h',
    },
    stand: {
      name: () => t`Stand`,
      told: ({ who, name }) => select(who, { you: 'You stood', other: `${name} stood` }),
      shortcut: 's',
    },
  },
  buttons: [
    ['pass', 'stand'],
    ['stake', 'hit'],
  ],
  statuses: {
    quit: () => t`Forfeited`,
    stood: () => t`Stood`,
    bust: () => t`Bust`,
    won: () => t`5 cards`,
    out: () => t`Passed`,
  },
  motto: () => t`Get closer to 21 than the dealer, who stands on 16`,
  hint: () => t`Your exact chance against the dealer`,
  stakes: betLimits,
  terms: () => [],
  progress: () => null,
  situation(hand, viewerId) {
    if (hand.round === 0) return { headline: t`Stakes, please`, detail: t`A win pays one to one` };
    if (!hand.turn) return { headline: '', detail: '' };
    const { who, name } = subjectAt(hand, hand.turn.positions, viewerId);
    return {
      headline: select(who, { you: 'You play', other: `${name} plays` }),
      detail: t`Get close to 21, but not over`,
    };
  },
  question(hand, position) {
    if (hand.round === 0) return t`Choose your stake for this hand.`;
    const [total, dealer] = [totalAt(hand, position), totalAt(hand, -1)];
    return itemAt(hand.players, position).cards.length === games.pontoon.maxCardsEach - 1
      ? t`You have ${total}. Five cards would win.`
      : t`You have ${total}. The dealer shows ${dealer}.`;
  },
  ending(hand, viewerId) {
    const winners = hand.players.flatMap(({ seat }, position) =>
      seat !== null && hand.result?.outcomes[position] === 'win' ? position : [],
    );
    const { who, name } = subjectAt(hand, winners, viewerId);
    return {
      headline: dealersEnd(hand),
      detail:
        winners.length > 0
          ? select(who, { you: 'You won', several: `${name} won`, other: `${name} won` })
          : t`Nobody beat the dealer`,
    };
  },
  reason,
  guide,
  loadRules: () => import('./chapters.js'),
};
