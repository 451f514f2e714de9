// A hand from the blinds to the river.
import type { Card } from '../../cards.js';
import type { Move } from '../../hand/types.js';
import { invariant } from '../../invariant.js';
import { unmatchedOf } from '../../pots.js';
import { askNext, type HoldemPlay, makeMove, openStreet, putIn, streetOf } from './betting.js';
import { payOut, showDown } from './showdown.js';

export const HOLE_CARDS = 2;
export const BOARD_CARDS = 5;
const FLOP_CARDS = 3;
const RIVER = 4;

/** A hand's cards in the order in which they were dealt: twice round the table, then the board. Nothing is burnt. */
export const inOrderDealt = <Face extends Card | null>(hand: {
  players: readonly { cards: readonly Face[] }[];
  board?: readonly Card[] | undefined;
}): (Face | Card)[] => [
  ...[0, 1].flatMap((index) => hand.players.flatMap(({ cards }) => cards.slice(index, index + 1))),
  ...(hand.board ?? []),
];

export function start(play: HoldemPlay): void {
  const { hand, rules } = play;
  invariant(hand.blinds, 'a hand is told who has the blinds');
  const { small, big, posted } = hand.blinds;
  openStreet(play);
  hand.players.forEach((_, position) => putIn(play, position, rules.ante, 'ante'));
  if (small !== null) putIn(play, small, rules.smallBlind, 'small');
  putIn(play, big, rules.bigBlind, 'big');
  for (const position of posted) putIn(play, position, rules.bigBlind, 'post');
  hand.bet = rules.bigBlind;
  for (let card = 0; card < HOLE_CARDS; card++)
    hand.players.forEach((_, position) => play.dealFaceDown(position));
  if (!askNext(play, big)) endStreet(play);
}

export function apply(play: HoldemPlay, position: number, move: Move): void {
  makeMove(play, position, move);
  if (!askNext(play, position)) endStreet(play);
}

function dealStreet(play: HoldemPlay): void {
  openStreet(play);
  play.dealBoard(play.hand.round === 2 ? FLOP_CARDS : 1);
}

function endStreet(play: HoldemPlay): void {
  const { hand } = play;
  const unmatched = unmatchedOf(hand.players.map(({ stake }) => stake));
  if (unmatched) play.returnBet(unmatched.position, unmatched.chips);
  const live = play.positions(({ status }) => status !== 'folded');
  if (live.length === 1) return payOut(play);

  const withChips = play.positions(({ status }) => status === 'playing');
  if (hand.round < RIVER && withChips.length > 1) {
    dealStreet(play);
    askNext(play, hand.players.length - 1);
    return;
  }
  const first = live.indexOf(streetOf(play).lastRaiser ?? -1);
  const inOrder = first > 0 ? [...live.slice(first), ...live.slice(0, first)] : live;
  if (withChips.length === live.length) return showDown(play, inOrder);
  for (const position of inOrder) play.reveal(position);
  while (hand.round < RIVER) dealStreet(play);
  payOut(play);
}
