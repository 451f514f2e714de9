import { dealerOf, type Explanation, games, type HandView, potsWon, rankOf } from '@baize/rules';
import { plural, select, t } from '@lingui/core/macro';
import { cardName } from '../../cards/card-words.js';
import { formatChips } from '../../design/numbers.js';
import { subjectAt } from '../naming.js';
import { percent } from '../percent.js';
import type { Presentation } from '../presentation.js';
import { betLimits } from '../stakes.js';
import { guide } from './guide.js';

const ROUNDS = 4;

function whyTheyCall({ caller, players, round }: HandView): string {
  if (!caller) return '';
  const others = players.filter(({ cards }, position) => position !== caller.position && cards[round]);
  const rivals = others.flatMap(({ status, cards }) => (status === 'playing' ? (cards[round] ?? []) : []));
  const card = cardName(caller.card);
  if (rivals.includes(caller.card)) return t`${card}, in the earlier seat`;
  if (rivals.some((rival) => rankOf(rival) === rankOf(caller.card))) return t`${card} is highest, by suit`;
  return rivals.length < others.length
    ? t`${card} is the highest new card that can call`
    : t`${card} is the highest new card`;
}

function reason(explanation: Explanation): string | null {
  const total = 'total' in explanation ? formatChips(explanation.total) : '';
  const best = 'best' in explanation ? formatChips(explanation.best) : '';
  switch (explanation.reason) {
    case 'quit': {
      const { round } = explanation;
      return t`Quit in round ${round}`;
    }
    case 'othersQuit':
      return t`Everyone else quit`;
    case 'highest':
      return t`The highest sum, ${total}`;
    case 'tiedHighest':
      return t`Tied for the highest sum, ${total}`;
    case 'below':
      return t`${total} is below ${best}`;
    case 'belowButSidePot':
      return t`${total} is below ${best}, but best in a side pot`;
    default:
      return null;
  }
}

export const highlow: Presentation = {
  layout: 'rows',
  moves: {
    call: {
      name: () => t`Bet`,
      priced: (chips) => t`Bet ${chips}`,
      told: ({ who, name }, chips) => select(who, { you: `You bet ${chips}`, other: `${name} bet ${chips}` }),
      shortcut: 'b',
    },
    follow: {
      name: () => t`Follow`,
      priced: (chips) => t`Follow ${chips}`,
      told: ({ who, name }) => select(who, { you: 'You followed', other: `${name} followed` }),
      shortcut: 'f',
    },
    quit: {
      name: () => t`Quit`,
      told: ({ who, name }) => select(who, { you: 'You quit', other: `${name} quit` }),
      shortcut: 'q',
    },
    allIn: {
      name: () => t`All in`,
      told: ({ who, name }) => select(who, { you: 'You went all in', other: `${name} went all in` }),
    },
  },
  buttons: [['quit'], ['call', 'follow']],
  statuses: { allIn: () => t`All in`, quit: () => t({ message: 'Quit', context: 'a player who has quit' }) },
  motto: () => t`Red adds, black subtracts, and the highest sum wins`,
  hint: () => t`Your chance against everyone still in`,
  oddsText([odds]) {
    if (!odds?.pot) return null;
    const wins = percent(odds.pot.win, odds.pot.estimate ? 0 : 1);
    return odds.pot.estimate
      ? t`Estimate: beats everyone still in ${wins}`
      : t`Beats everyone still in ${wins}`;
  },
  stakes: betLimits,
  terms(options) {
    if (!('dealerBet' in options)) return [];
    const { dealer, maxBet, decks, carryOver } = options;
    const bet = formatChips(options.dealerBet);
    return [
      dealer === 'players' ? t`the players deal` : t`dealer bets ${bet}`,
      ...(dealer === 'players' && options.dealerBet < maxBet ? [t`first bet up to ${bet}`] : []),
      ...(decks > 1 ? [plural(decks, { one: '# deck', other: '# decks' })] : []),
      ...(carryOver ? [t`carry-over`] : []),
    ];
  },
  progress({ round }, isInContest) {
    if (round === 0) return null;
    // In a contest, a round is something else.
    return isInContest ? t`Bet ${round} of ${ROUNDS}` : t`Round ${round} of ${ROUNDS}`;
  },
  situation(hand, viewerId) {
    if (!hand.caller) return { headline: '', detail: '' };
    const { who, name } = subjectAt(hand, [hand.caller.position], viewerId);
    return { headline: select(who, { you: 'You call', other: `${name} calls` }), detail: whyTheyCall(hand) };
  },
  question(hand, position, choices) {
    const cost = choices.find(({ move }) => move === 'follow')?.cost;
    if (hand.round > 1 && position === dealerOf(hand))
      return t`Name this round’s bet. The dealer can’t quit.`;
    if (cost === undefined)
      return hand.round === 1 ? t`Name a bet that all must match.` : t`Name this round’s bet, or quit.`;
    const chips = formatChips(cost);
    return cost === hand.players[position]?.chips
      ? t`Following takes your last ${chips}: all in.`
      : t`Follow the bet of ${chips}, or quit.`;
  },
  ending(hand, viewerId) {
    const winners = potsWon(hand).pots[0]?.winners ?? [];
    if (winners.length === 0) return { headline: t`Nobody wins`, detail: t`No bet was matched` };
    const { who, name } = subjectAt(hand, winners, viewerId);
    return {
      headline: select(who, { you: 'You win', several: `${name} share`, other: `${name} wins` }),
      detail: reason(games.highlow.explain(hand, winners[0] ?? 0)) ?? '',
    };
  },
  reason,
  guide,
  loadRules: () => import('./chapters.js'),
};
