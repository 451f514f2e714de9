import { dealerOf, isHouse, itemAt, markedName } from '@baize/rules';
import { Notation, potLine } from './notation.js';
import { toned } from '../screen.js';
import { consoleGame } from './console-game.js';

const notation = new Notation('highlow', true);

export const highlow = consoleGame({
  notation,
  rules: [],
  moves: { call: 'call, state bet:', follow: 'follows', quit: 'quits' },
  closing: ({ options }) => [
    options.carryOver
      ? 'Dealer shuffles used cards and places them behind the deck.'
      : 'Dealer shuffles used cards back into the deck.',
  ],

  tell({ event, hand, before }) {
    const dealer = dealerOf(hand);
    const pot = before?.caller ? [potLine(hand)] : [];
    switch (event.type) {
      case 'round':
        return [...pot, '', toned('bold', `Dealer dealing cards - ROUND ${event.round}`)];
      case 'dealt':
        return event.position === dealer && !event.faceDown ? notation.hands(hand) : [];
      case 'bet':
        return isHouse(itemAt(hand.players, event.position)) && hand.caller?.position === event.position
          ? [`Dealer call, state bet: ${event.amount}`]
          : [];
      case 'status':
        return event.status === 'allIn'
          ? [`${markedName(itemAt(hand.players, event.position))} is all in`]
          : [];
      case 'revealed':
        return event.position === dealer ? pot : [];
      default:
        return [];
    }
  },

  winners({ result }) {
    const totals = result?.totals ?? [];
    const best = Math.max(...totals.filter((total) => total !== null));
    return totals.flatMap((total, position) => (total === best ? [position] : []));
  },

  async decide({ choices }, ask) {
    if (choices.some(({ move }) => move === 'follow')) {
      return { move: (await ask.yesOrNo('Do you want to follow? [Y/N]: ')) ? 'follow' : 'quit' };
    }
    const call = choices.find(({ move }) => move === 'call');
    const mayQuit = choices.some(({ move }) => move === 'quit');
    const move = mayQuit ? await ask.oneOf('Do you want to [C]all or [Q]uit?: ', ['call', 'quit']) : 'call';
    return call && move === 'call'
      ? { move, amount: await ask.bet('Player call, state bet: ', call) }
      : { move };
  },
});
