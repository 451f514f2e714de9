import { freshCards, inOrderDealt } from '../src/index.js';
import { Felt } from './felt.js';

/**
 * A table of hold'em whose players have these stacks, `p0` in the first seat and so on the first button. With three or
 * more, `p1` has the small blind and `p2` the big one.
 */
export function holdemFelt(stacks, options = {}) {
  const felt = new Felt({
    game: 'holdem',
    smallBlind: 5,
    bigBlind: 10,
    ...options,
    minBuyIn: 10,
    maxBuyIn: 1000,
  });
  stacks.forEach((chips, index) => felt.join(`p${index}`, chips));
  return felt;
}

/** Sets a stack below the least buy-in, as losing would. */
export function shorten(felt, playerId, stack) {
  felt.seat(playerId).stack = stack;
  return felt;
}

/** A deck for a table's first hand, from each seat's two cards and the board. */
export function deckOf(holdings, board) {
  const players = [...holdings.slice(1), holdings[0]].map((cards) => ({ cards: cards.split(' ') }));
  const deck = inOrderDealt({ players, board: board.split(' ') });
  if (new Set(deck).size < deck.length || !deck.every((card) => freshCards(1).includes(card))) {
    throw new Error('That is not a deck');
  }
  return deck.join(' ');
}

export const stacksAt = (felt) => felt.state.seats.flatMap((seat) => (seat ? seat.stack : []));

/** What a kind of event said, as in `p1 big 10`. */
export const told = (felt, type, detail = () => []) =>
  felt.events
    .filter((event) => event.type === type)
    .map((event) => [felt.hand.players[event.position].playerId, ...detail(event)].join(' '));

export const foldOut = (felt) => felt.playOut(() => ({ move: 'fold' }));
