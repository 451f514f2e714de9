import type { PontoonExplanation } from '../../hand/explanation.js';
import { dealerOf } from '../../hand/roles.js';
import type { SumRules } from '../../hand/rules.js';
import type { HandView, Plan } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import type { Game } from '../../hand/game.js';
import { gameOfSums } from '../sums.js';
import { botMove } from './bot.js';
import { apply, askForStakes, whenAway, whenBroke } from './dealing.js';
import { odds } from './odds.js';
import { cardValue, MAX_CARDS, total } from './values.js';

function explain(hand: HandView, position: number): PontoonExplanation {
  const { status, cards } = itemAt(hand.players, position);
  const dealer = itemAt(hand.players, dealerOf(hand));
  const [mine, dealers] = [total(cards), total(dealer.cards)];
  if (status === 'out') return { reason: 'satOut' };
  if (status === 'quit') return { reason: 'forfeited' };
  if (cards.length === 0) return { reason: 'othersQuit' };
  if (status === 'bust') return { reason: 'bust', total: mine };
  if (status === 'won') return { reason: 'fiveCards' };
  if (position === dealerOf(hand)) return { reason: 'stood', total: mine };
  if (dealer.status === 'bust') return { reason: 'dealerBust', total: dealers };
  if (dealer.status === 'won') return { reason: 'dealerFiveCards' };
  const reason = mine > dealers ? 'beatsDealer' : mine < dealers ? 'belowDealer' : 'equalsDealer';
  return { reason, total: mine, dealer: dealers };
}

function plans({ players, number, round, result }: HandView, position: number): Plan[] {
  const { status, stake } = itemAt(players, position);
  if (status === 'playing' && !result) return round > 0 ? [{ move: 'stand', handNumber: number, round }] : [];
  return stake > 0 ? [{ move: 'stake', chips: stake, handNumber: number + 1, round: 0 }] : [];
}

export const pontoon: Game<SumRules> = {
  ...gameOfSums('pontoon', [3], total),
  title: 'Pontoon',
  minPlayers: 1,
  maxPlayers: 5,
  playersCanDeal: false,
  carriesOver: false,
  dealerBets: false,
  maxCardsEach: MAX_CARDS,
  statuses: ['playing', 'stood', 'bust', 'won', 'out', 'quit'],
  cardValue,
  pace: { turnsInHand: (players) => 1 + 1.7 * players, cardMs: 250 },
  contest: { tableSize: 5, rotates: false },
  start: askForStakes,
  apply,
  whenAway,
  whenBroke,
  botMove,
  hasBotStrengths: false,
  plans,
  odds,
  explain,
  leaving: () => 'stands',
};
