import { dealerOf, type HandView, rankOf } from '@baize/rules';
import { cardName } from '../../cards/card-words.js';
import { reasonAt, theyDo } from './naming.js';
import type { Presentation } from './presentation.js';

function whyTheyCall({ caller, players, round }: HandView): string {
  if (!caller) return '';
  const others = players.filter(({ cards }, position) => position !== caller.position && cards[round]);
  const rivals = others.flatMap(({ status, cards }) => (status === 'playing' ? (cards[round] ?? []) : []));
  const card = cardName(caller.card);
  if (rivals.includes(caller.card)) return `${card}, in the earlier seat`;
  if (rivals.some((rival) => rankOf(rival) === rankOf(caller.card))) return `${card} is highest, by suit`;
  return `${card} is the highest new card${rivals.length < others.length ? ' that can call' : ''}`;
}

export const highlow: Presentation = {
  moves: {
    call: { label: 'Bet', past: 'bet', shortcut: 'b', main: true },
    follow: { label: 'Follow', past: 'followed', shortcut: 'f', main: true },
    quit: { label: 'Quit', past: 'quit', shortcut: 'q' },
    allIn: { label: 'All in', past: 'went all in' },
  },
  motto: 'Red adds, black subtracts, and the highest sum wins',
  rounds: 4,
  terms: ({ dealer, dealerBet, maxBet, decks, carryOver }) => [
    dealer === 'players' ? 'the players deal' : `dealer bets ${dealerBet}`,
    ...(dealer === 'players' && dealerBet < maxBet ? [`first bet up to ${dealerBet}`] : []),
    ...(decks > 1 ? [`${decks} decks`] : []),
    ...(carryOver ? ['carry-over'] : []),
  ],
  situation: (hand, viewerId) => ({
    headline: hand.caller ? theyDo(hand, [hand.caller.position], viewerId, 'call') : '',
    detail: whyTheyCall(hand),
  }),
  question(hand, position, choices) {
    const cost = choices.find(({ move }) => move === 'follow')?.cost;
    if (hand.round > 1 && position === dealerOf(hand)) return 'Name this round’s bet. The dealer can’t quit.';
    if (cost === undefined)
      return hand.round === 1 ? 'Name a bet that all must match.' : 'Name this round’s bet, or quit.';
    const isAllIn = cost === hand.players[position]?.chips;
    return isAllIn ? `Following takes your last ${cost}: all in.` : `Follow the bet of ${cost}, or quit.`;
  },
  ending(hand, viewerId) {
    const winners = hand.result?.pots[0]?.winners ?? [];
    if (winners.length === 0) return { headline: 'Nobody wins', detail: 'No chips were bet' };
    return {
      headline: theyDo(hand, winners, viewerId, winners.length > 1 ? 'share' : 'win'),
      detail: reasonAt('highlow', hand, winners[0] ?? 0),
    };
  },
};
