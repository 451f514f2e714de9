// One street of betting: what a player owes, what they may do, and whose turn it is.
import type { Play } from '../../hand/play.js';
import type { HoldemRules } from '../../hand/rules.js';
import type { Choice, ForcedBet, Move, Street } from '../../hand/types.js';
import { invariant } from '../../invariant.js';

export type HoldemPlay = Play<HoldemRules>;

export function streetOf({ hand }: HoldemPlay): Street {
  invariant(hand.street, 'a street has been opened');
  return hand.street;
}

export function openStreet(play: HoldemPlay): void {
  const { hand, rules } = play;
  play.nextRound();
  hand.street = { fullRaise: rules.bigBlind, actedAt: hand.players.map(() => null), lastRaiser: null };
}

/** Puts in an amount, or all that the player has. */
export function putIn(play: HoldemPlay, position: number, amount: number, forced?: ForcedBet): void {
  const player = play.player(position);
  if (player.chips === 0 || amount === 0) return;
  play.bet(position, Math.min(amount, player.chips), forced);
  if (player.chips === 0) play.setStatus(position, 'allIn');
}

/** What a player's rivals leave open to them. */
function rivalsOf({ hand }: HoldemPlay, position: number): { price: number; deepest: number } {
  let largestAllIn = 0;
  let deepest = 0;
  hand.players.forEach(({ status, bet = 0, chips }, rival) => {
    if (rival === position) return;
    if (status === 'playing') deepest = Math.max(deepest, bet + chips);
    else if (status === 'allIn') largestAllIn = Math.max(largestAllIn, bet);
  });
  // A short big blind leaves the price at a full one, but only while someone could still be made to pay it.
  return { price: deepest > 0 ? hand.bet : largestAllIn, deepest };
}

/** The choices of a player who has something to decide. Null if the betting passes them by. */
function choicesOf(play: HoldemPlay, position: number): Choice[] | null {
  const { status, chips, bet = 0 } = play.player(position);
  if (status !== 'playing') return null;
  const { price, deepest } = rivalsOf(play, position);
  const { fullRaise, actedAt } = streetOf(play);
  const acted = actedAt[position] ?? null;
  if (bet >= price && (acted !== null || deepest === 0)) return null;

  const stay = bet >= price ? { move: 'check' } : { move: 'call', cost: Math.min(price - bet, chips) };
  const max = bet + chips;
  const mayRaise = max > price && deepest > price && (acted === null || price - acted >= fullRaise);
  return mayRaise
    ? [stay, { move: 'raise', min: Math.min(price + fullRaise, max), max }, { move: 'fold' }]
    : [stay, { move: 'fold' }];
}

/** Asks the first player after `last` who has something to decide, and says whether there was one. */
export function askNext(play: HoldemPlay, last: number): boolean {
  const { length } = play.hand.players;
  for (let step = 1; step <= length; step++) {
    const position = (last + step) % length;
    const choices = choicesOf(play, position);
    if (!choices) continue;
    play.askExactly(position, choices);
    return true;
  }
  return false;
}

export function makeMove(play: HoldemPlay, position: number, { move, amount }: Move): void {
  if (move === 'fold') return play.setStatus(position, 'folded');
  const { hand } = play;
  const { bet = 0 } = play.player(position);
  let { fullRaise, lastRaiser } = streetOf(play);
  if (move === 'raise') {
    invariant(amount !== undefined, 'a raise states its bet');
    fullRaise = Math.max(fullRaise, amount - hand.bet);
    lastRaiser = position;
    hand.bet = amount;
    putIn(play, position, amount - bet);
  } else if (move === 'call') {
    putIn(play, position, rivalsOf(play, position).price - bet);
  }
  const actedAt = streetOf(play).actedAt.slice();
  actedAt[position] = hand.bet;
  hand.street = { fullRaise, actedAt, lastRaiser };
}
