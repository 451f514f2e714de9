import type { HighLowExplanation } from '../../hand/explanation.js';
import { dealerOf } from '../../hand/roles.js';
import type { SumRules } from '../../hand/rules.js';
import type { HandView, Plan } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import type { Game } from '../../hand/game.js';
import { gameOfSums } from '../sums.js';
import { apply, dealRound, mayQuit } from './betting.js';
import { botMove } from './bot.js';
import { odds } from './odds.js';
import { cardValue, ROUNDS, total } from './values.js';

function explain({ players, result }: HandView, position: number): HighLowExplanation {
  const { status, cards } = itemAt(players, position);
  if (status === 'quit') return { reason: 'quit', round: cards.length - 1 };
  const totals = (result?.totals ?? []).filter((sum) => sum !== null);
  if (totals.length === 1) return { reason: 'othersQuit' };
  const mine = total(cards);
  const best = Math.max(...totals);
  if (mine === best) {
    const tied = totals.filter((sum) => sum === best).length > 1;
    return { reason: tied ? 'tiedHighest' : 'highest', total: mine };
  }
  const sidePot = result?.pots.some((pot) => pot.contenders.length > 1 && pot.winners.includes(position));
  return { reason: sidePot ? 'belowButSidePot' : 'below', total: mine, best };
}

function plans(hand: HandView, position: number): Plan[] {
  const { players, caller, number: handNumber, round, turn, result } = hand;
  const { status, stake, chips } = itemAt(players, position);
  if (result || status !== 'playing' || round < 2 || position === dealerOf(hand)) return [];
  const quit: Plan = { move: 'quit', handNumber, round };
  const owed = caller ? itemAt(players, caller.position).stake - stake : 0;
  if (owed > 0) return [{ move: 'follow', chips: Math.min(owed, chips), handNumber, round }, quit];
  const hasMatched = turn?.choices[0]?.move === 'follow';
  return hasMatched ? [] : [quit];
}

export const highlow: Game<SumRules> = {
  ...gameOfSums('highlow', [1, 2, 3, 4], total),
  title: 'HighLow Sum',
  minPlayers: 1,
  maxPlayers: 4,
  playersCanDeal: true,
  carriesOver: true,
  dealerBets: true,
  maxCardsEach: ROUNDS + 1,
  statuses: ['playing', 'allIn', 'quit'],
  cardValue,
  pace: { turnsInHand: (players) => 1 + 2.5 * (players - 1), cardMs: 250 },
  contest: { tableSize: 5, rotates: true },
  start: dealRound,
  apply,
  whenAway: (play, position) =>
    !mayQuit(play, position)
      ? { move: 'call', amount: Math.min(play.rules.minBet, play.player(position).chips) }
      : { move: 'quit' },
  whenBroke: (play, position) => (play.player(position).chips === 0 ? { move: 'allIn' } : null),
  botMove,
  hasBotStrengths: true,
  plans,
  odds,
  explain,
  leaving: (hand, position) => (position === dealerOf(hand) ? 'matches' : 'quits'),
};
