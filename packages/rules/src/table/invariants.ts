import { games } from '../games/index.js';
import { invariant, isChips } from '../invariant.js';
import type { FullTable } from './types.js';

/** Throws unless the table is one that play can go on from. Cheap enough to run on every command. */
export function checkTable({ options, seats, hand, next, contest }: FullTable): void {
  invariant(options.game in games && seats.length === options.seats, 'the table has its game and its seats');
  const stacks = contest ? Object.values(contest.stacks) : seats.map((seat) => seat?.stack ?? 0);
  invariant(stacks.every(isChips), 'stacks are whole and not negative');
  if (!hand || hand.result) return invariant(next, 'between hands the next one is announced');

  invariant(!next && hand.turn && hand.turn.positions.length > 0, 'a hand in play waits for someone');
  let cardsHeld = hand.board?.length ?? 0;
  for (const { playerId, seat, cards, chips, stake } of hand.players) {
    invariant(isChips(chips) && isChips(stake), 'chips are whole and not negative');
    invariant(seat === null || seats[seat]?.playerId === playerId, 'every player is in their seat');
    const stack = seat === null ? undefined : contest ? (contest.stacks[playerId] ?? 0) : seats[seat]?.stack;
    invariant(stack === undefined || chips + stake === stack, 'bets come out of stacks');
    cardsHeld += cards.length;
  }
  invariant(cardsHeld === hand.dealtCount && cardsHeld <= hand.deck.length, 'every dealt card is held');
  invariant(
    hand.turn.positions.every((position) => hand.players[position]?.status === 'playing'),
    'only those still playing are asked',
  );
}
