import { dealerOf } from '../../hand/roles.js';
import type { HandView } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import type { Game } from '../../hand/game.js';
import { botMove } from './bot.js';
import { apply, askForStakes, whenAway, whenBroke } from './dealing.js';
import { odds } from './odds.js';
import { cardValue, MAX_CARDS, total } from './values.js';

function explain(hand: HandView, position: number): string {
  const { status, cards } = itemAt(hand.players, position);
  const dealer = itemAt(hand.players, dealerOf(hand));
  const [mine, dealers] = [total(cards), total(dealer.cards)];
  if (status === 'out') return 'sat this hand out';
  if (status === 'bust') return `bust with ${mine}`;
  if (status === 'won') return 'five cards without going bust';
  if (position === dealerOf(hand)) return `stood on ${mine}`;
  if (dealer.status === 'bust') return `the dealer went bust with ${dealers}`;
  if (dealer.status === 'won') return 'the dealer drew five cards without going bust';
  return `${mine} ${mine > dealers ? 'beats' : mine < dealers ? 'is below' : 'equals'} the dealer's ${dealers}`;
}

export const pontoon: Game = {
  title: 'Pontoon',
  maxPlayers: 5,
  playersCanDeal: false,
  decks: [3],
  carriesOver: false,
  dealerBets: false,
  maxCardsEach: MAX_CARDS,
  cardValue,
  start: askForStakes,
  apply,
  whenAway,
  whenBroke,
  botMove,
  odds,
  explain,
};
