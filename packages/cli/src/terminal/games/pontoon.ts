import { itemAt, markedName, type Status } from '@baize/rules';
import { Notation } from './notation.js';
import { toned } from '../screen.js';
import { consoleGame } from './console-game.js';

const notation = new Notation('pontoon', false);

const FATES: Partial<Record<Status, string>> = { bust: 'is bust', won: 'has five cards without going bust' };

export const pontoon = consoleGame({
  notation,
  rules: [
    'The rules of Pontoon:',
    '- Get closer to 21 than the dealer. Over 21 you are bust, and lose.',
    '- Cards count as printed; Jack, Queen and King are 10, and an Ace is always 11.',
    '- Hit to take a card, or stand to keep what you have.',
    '- Five cards that total 21 or less win at once.',
    '- The dealer then draws while below 16, and wins with five cards of 21 or less.',
    '- A win pays one to one. Equal totals draw, and your bet comes back.',
  ],
  moves: { stake: 'bets', pass: 'sits this hand out', hit: 'hits', stand: 'stands', forfeit: 'forfeits' },
  closing: () => [],

  tell({ event, hand }) {
    const dealer = itemAt(hand.players, hand.players.length - 1);
    if (event.type === 'round') return ['', toned('bold', 'Dealer dealing cards')];
    if (event.type !== 'dealt' && event.type !== 'status') return [];
    const player = itemAt(hand.players, event.position);
    if (event.type === 'status') {
      const fate = FATES[event.status];
      return fate ? [`${markedName(player)} ${fate}`] : [];
    }
    if (player !== dealer)
      return player.cards.length > 2 ? ['', ...notation.hand(dealer), ...notation.hand(player)] : [];
    // What the dealer draws later is shown at the end.
    return dealer.cards.length === 2 ? notation.hands(hand) : [];
  },

  /** Each plays against the dealer alone, so a crowd has no one result for those who only watch. */
  winners({ players, result }, viewer) {
    const dealer = players.length - 1;
    const position = dealer === 1 ? 0 : viewer;
    const outcome = result?.outcomes[position];
    return outcome ? { win: [position], lose: [dealer], draw: [position, dealer] }[outcome] : [];
  },

  async decide({ choices }, ask) {
    const stake = choices.find(({ move }) => move === 'stake');
    if (stake) return { move: 'stake', amount: await ask.bet('State bet: ', stake) };
    if (choices.some(({ move }) => move === 'pass')) return { move: 'pass' };
    return { move: await ask.oneOf('[H]it or [S]tand?: ', ['hit', 'stand'], { sit: 'stand' }) };
  },
});
