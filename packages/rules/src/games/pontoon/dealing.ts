import type { Card } from '../../cards.js';
import type { Play } from '../../hand/play.js';
import { isHouse } from '../../hand/roles.js';
import type { SumRules } from '../../hand/rules.js';
import type { HandPlayer, Move, Status } from '../../hand/types.js';
import { invariant, sum } from '../../invariant.js';
import { BEST_TOTAL, DEALER_STANDS_ON, MAX_CARDS, total } from './values.js';

export function askForStakes(play: Play<SumRules>): void {
  const { minBet, maxBet, mustPlay } = play.rules;
  const stake = { move: 'stake', min: minBet, max: maxBet };
  play.ask(
    play.positions((player) => !isHouse(player)),
    mustPlay ? [{ ...stake, orAll: true }] : [stake, { move: 'pass' }],
  );
}

export function whenAway(play: Play<SumRules>, position: number): Move {
  const { mustPlay, forfeits, minBet } = play.rules;
  if (play.hand.round > 0) return { move: 'stand' };
  return mustPlay
    ? { move: forfeits ? 'forfeit' : 'stake', amount: Math.min(minBet, play.player(position).chips) }
    : { move: 'pass' };
}

export function whenBroke(play: Play<SumRules>, position: number): Move | null {
  const { mustPlay, minBet } = play.rules;
  return play.hand.round === 0 && !mustPlay && play.player(position).chips < minBet ? { move: 'pass' } : null;
}

/** The status that cards force on their holder, who stands by rule on reaching `standsOn`. */
function statusOf(cards: Card[], standsOn: number): Status {
  if (total(cards) > BEST_TOTAL) return 'bust';
  if (cards.length === MAX_CARDS) return 'won';
  return total(cards) >= standsOn ? 'stood' : 'playing';
}

function judge(play: Play<SumRules>, position: number): void {
  const status = statusOf(play.player(position).cards, BEST_TOTAL);
  if (status !== 'playing') play.setStatus(position, status);
}

function dealOpening(play: Play<SumRules>): void {
  const players = play.positions(({ stake, status }) => stake > 0 && status === 'playing');
  if (players.length === 0)
    return play.hand.players.some(({ stake }) => stake > 0) ? payOut(play) : play.stop('noStakes');
  // The house covers every stake, so that all winnings come out of the pot.
  play.bet(play.dealer, sum(players.map((position) => play.player(position).stake)));
  play.nextRound();
  for (const position of players) play.deal(position);
  play.dealFaceDown(play.dealer);
  for (const position of [...players, play.dealer]) play.deal(position);
  for (const position of players) judge(play, position);
  playOn(play);
}

function playOn(play: Play<SumRules>): void {
  const [next] = play.positions((player) => player.status === 'playing' && !isHouse(player));
  if (next !== undefined) return play.ask([next], [{ move: 'hit' }, { move: 'stand' }]);

  const { cards } = play.player(play.dealer);
  play.reveal(play.dealer);
  if (play.hand.players.some(({ status }) => status === 'stood')) {
    while (statusOf(cards, DEALER_STANDS_ON) === 'playing') play.deal(play.dealer);
  }
  play.setStatus(play.dealer, statusOf(cards, 0));
  payOut(play);
}

/** How many times their stake a player takes from the pot. */
function multiple(player: HandPlayer<Card>, dealer: HandPlayer<Card>): number {
  if (player.status !== 'stood') return player.status === 'won' ? 2 : 0;
  if (dealer.status !== 'stood') return dealer.status === 'bust' ? 2 : 0;
  return 1 + Math.sign(total(player.cards) - total(dealer.cards));
}

function payOut(play: Play<SumRules>): void {
  const { players } = play.hand;
  const dealer = play.player(play.dealer);
  const payouts = players.slice(0, -1).map((player) => player.stake * multiple(player, dealer));
  play.finish({
    totals: players.map(({ cards }) => (cards.length === 0 ? null : total(cards))),
    payouts: [...payouts, sum(players.map(({ stake }) => stake)) - sum(payouts)],
  });
}

export function apply(play: Play<SumRules>, position: number, { move, amount }: Move): void {
  if (move === 'hit') {
    play.deal(position);
    judge(play, position);
  } else if (move === 'stake' || move === 'forfeit') {
    invariant(amount !== undefined, 'a stake has an amount');
    play.bet(position, amount);
    if (move === 'forfeit') play.setStatus(position, 'quit');
  } else {
    play.setStatus(position, move === 'stand' ? 'stood' : 'out');
  }
  if (play.hand.round > 0) playOn(play);
  else if (play.hand.turn?.positions.length === 0) dealOpening(play);
}
