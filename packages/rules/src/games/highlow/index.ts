import type { HandView } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import type { Game } from '../../hand/game.js';
import { apply, dealRound, mayQuit } from './betting.js';
import { botMove } from './bot.js';
import { odds } from './odds.js';
import { cardValue, ROUNDS } from './values.js';

function explain({ players, result }: HandView, position: number): string {
  const { status, cards } = itemAt(players, position);
  if (status === 'quit') return `quit in round ${cards.length - 1}`;
  const totals = (result?.totals ?? []).filter((total) => total !== null);
  if (totals.length === 1) return 'everyone else quit';
  const mine = result?.totals[position];
  const best = Math.max(...totals);
  if (mine === best) {
    const tied = totals.filter((total) => total === best).length > 1;
    return tied ? `tied for the highest sum, ${mine}` : `the highest sum, ${mine}`;
  }
  const sidePot = result?.pots.some((pot) => pot.contenders.length > 1 && pot.winners.includes(position));
  return `${mine} is below ${best}${sidePot ? ', but best in a side pot' : ''}`;
}

export const highlow: Game = {
  title: 'HighLow Sum',
  maxPlayers: 4,
  playersCanDeal: true,
  decks: [1, 2, 3, 4],
  carriesOver: true,
  dealerBets: true,
  maxCardsEach: ROUNDS + 1,
  cardValue,
  start: dealRound,
  apply,
  whenAway: (play, position) =>
    !mayQuit(play, position)
      ? { move: 'call', amount: Math.min(play.rules.minBet, play.player(position).chips) }
      : { move: 'quit' },
  whenBroke: (play, position) => (play.player(position).chips === 0 ? { move: 'allIn' } : null),
  botMove,
  odds,
  explain,
};
