import type { Play } from '../../hand/play.js';
import { isHouse } from '../../hand/roles.js';
import type { SumRules } from '../../hand/rules.js';
import type { Choice, Move } from '../../hand/types.js';
import { invariant, itemAt } from '../../invariant.js';
import { awardPots } from '../../pots.js';
import { callingStrength, ROUNDS, total } from './values.js';

const QUIT: Choice = { move: 'quit' };

const remaining = (play: Play<SumRules>) => play.positions(({ status }) => status !== 'quit');
const hasEveryoneQuit = (play: Play<SumRules>) => remaining(play).length === 1;

export const mayQuit = (play: Play<SumRules>, position: number): boolean =>
  play.hand.round > 1 && position !== play.dealer;

export function dealRound(play: Play<SumRules>): void {
  play.nextRound();
  const positions = remaining(play);
  if (play.hand.round === 1) for (const position of positions) play.dealFaceDown(position);
  for (const position of positions) play.deal(position);
  findCaller(play);
}

function findCaller(play: Play<SumRules>): void {
  if (hasEveryoneQuit(play)) return payOut(play);
  // Chips can run out at another table too.
  for (const position of play.positions((p) => p.status === 'playing' && !isHouse(p) && p.chips === 0)) {
    play.setStatus(position, 'allIn');
  }
  const able = play.positions(({ status }) => status === 'playing');
  if (able.length <= 1) return endRound(play);

  const lastCard = (position: number) => itemAt(play.player(position).cards, play.hand.round);
  const caller = able.reduce((best, position) =>
    callingStrength(lastCard(position)) > callingStrength(lastCard(best)) ? position : best,
  );
  play.nameCaller(caller, lastCard(caller));

  const { minBet, maxBet, dealerBet } = play.rules;
  if (isHouse(play.player(caller))) {
    const richest = Math.max(...able.map((position) => play.player(position).chips));
    return call(play, caller, Math.min(dealerBet, richest));
  }
  const inCompany = play.positions((player) => !isHouse(player)).length > 1;
  // Nobody may refuse a round-1 bet, so in company it is capped.
  const max = play.hand.round === 1 && inCompany ? dealerBet : maxBet;
  const bet: Choice = { move: 'call', min: minBet, max, orAll: true };
  play.ask([caller], mayQuit(play, caller) ? [bet, QUIT] : [bet]);
}

function call(play: Play<SumRules>, caller: number, amount: number): void {
  play.hand.bet = amount;
  match(play, caller);
  goRound(play, caller);
}

function match(play: Play<SumRules>, position: number): void {
  const player = play.player(position);
  if (isHouse(player)) return play.bet(position, play.hand.bet);
  if (player.chips > 0) play.bet(position, Math.min(play.hand.bet, player.chips));
  if (player.chips === 0) play.setStatus(position, 'allIn');
}

/** Takes the bet round the table from the seat after `last`, until someone must choose. */
function goRound(play: Play<SumRules>, last: number): void {
  const { caller, players, bet } = play.hand;
  invariant(caller, 'a bet has a caller');
  if (hasEveryoneQuit(play)) return payOut(play);
  const after = (position: number) => (position + 1) % players.length;
  for (let position = after(last); position !== caller.position; position = after(position)) {
    const { status, chips } = play.player(position);
    if (status !== 'playing') continue;
    if (mayQuit(play, position) && chips > 0) {
      return play.ask([position], [{ move: 'follow', cost: bet }, QUIT]);
    }
    match(play, position);
  }
  endRound(play);
}

function endRound(play: Play<SumRules>): void {
  if (play.hand.round < ROUNDS) return dealRound(play);
  for (const position of remaining(play)) play.reveal(position);
  payOut(play);
}

function payOut(play: Play<SumRules>): void {
  const { players } = play.hand;
  const totals = players.map(({ status, cards }) => (status === 'quit' ? null : total(cards)));
  const { pots, payouts } = awardPots(
    players.map(({ stake }) => stake),
    totals,
  );
  play.finish({ totals, payouts, pots });
}

export function apply(play: Play<SumRules>, position: number, { move, amount }: Move): void {
  if (move === 'call') {
    invariant(amount !== undefined, 'a call states its bet');
    return call(play, position, amount);
  }
  if (move === 'follow') match(play, position);
  else play.setStatus(position, move === 'quit' ? 'quit' : 'allIn');
  if (position === play.hand.caller?.position) findCaller(play);
  else goRound(play, position);
}
