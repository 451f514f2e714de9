import { games, type HandView, itemAt, totalOf } from '@baize/rules';
import { listOf, nameAt, theyDo } from './naming.js';
import type { Presentation } from './presentation.js';

const totalAt = ({ players }: HandView, position: number) =>
  totalOf('pontoon', players.at(position)?.cards ?? []);

export const pontoon: Presentation = {
  moves: {
    stake: { label: 'Stake', past: 'staked', shortcut: 'b', main: true },
    pass: { label: 'Pass', past: 'passed', shortcut: 'p' },
    hit: { label: 'Hit', past: 'hit', shortcut: 'h', main: true },
    stand: { label: 'Stand', past: 'stood', shortcut: 's' },
  },
  motto: 'Get closer to 21 than the dealer, who stands on 16',
  rounds: null,
  terms: () => [],
  situation(hand, viewerId) {
    if (hand.round === 0) return { headline: 'Stakes, please', detail: 'A win pays one to one' };
    if (!hand.turn) return { headline: '', detail: '' };
    return {
      headline: theyDo(hand, hand.turn.positions, viewerId, 'play'),
      detail: 'Get close to 21, but not over',
    };
  },
  question(hand, position) {
    if (hand.round === 0) return 'Choose your stake for this hand.';
    const { cards } = itemAt(hand.players, position);
    const isOneShort = cards.length === games.pontoon.maxCardsEach - 1;
    const rest = isOneShort ? 'Five cards would win.' : `The dealer shows ${totalAt(hand, -1)}.`;
    return `You have ${totalAt(hand, position)}. ${rest}`;
  },
  ending(hand, viewerId) {
    const status = hand.players.at(-1)?.status;
    const total = totalAt(hand, -1);
    const winners = hand.players.flatMap(({ seat }, position) =>
      seat !== null && hand.result?.outcomes[position] === 'win' ? nameAt(hand, position, viewerId) : [],
    );
    const dealer =
      status === 'bust' ? `busts with ${total}` : status === 'won' ? 'has five cards' : `has ${total}`;
    return {
      headline: `Dealer ${dealer}`,
      detail: winners.length > 0 ? `${listOf(winners)} won` : 'Nobody beat the dealer',
    };
  },
};
