// Chips that lie on a table: a contest's, and those that hold'em's players buy in for.
import type { HoldemRules } from '../hand/rules.js';
import type { HandView } from '../hand/types.js';
import type { SeatView, TableContest, TableView } from './view-types.js';

type Table = Pick<TableView, 'options' | 'contest'>;

/** The terms on which a table's stacks are bought. Null where there are none, or a contest gives them. */
export const buyInTerms = ({ options, contest }: Table): HoldemRules | null =>
  'minBuyIn' in options && !contest ? options : null;

/** Whether bets come out of stacks, and so are no business of the ledger's. */
export const usesStacks = (table: Table): boolean =>
  table.contest !== undefined || buyInTerms(table) !== null;

/** What a finished hand won or lost someone. A stopped one pays each stake back, which comes to nothing. */
export function netOf({ players, result }: HandView, playerId: string): number {
  const position = players.findIndex((player) => player.playerId === playerId);
  return !result || result.stopped ? 0 : (result.payouts[position] ?? 0) - (players[position]?.stake ?? 0);
}

/** A contest's stacks once a finished hand has been paid. */
export const stacksAfter = ({ stacks }: TableContest, hand: HandView): TableContest['stacks'] =>
  Object.fromEntries(
    Object.entries(stacks).map(([playerId, chips]) => [playerId, chips + netOf(hand, playerId)]),
  );

/** A contest's table with a player's stack, or without it once they have gone to another table or out. */
export function withStack<Contest extends TableContest>(
  contest: Contest,
  playerId: string,
  chips: number | null,
): Contest {
  const others = Object.entries(contest.stacks).filter(([id]) => id !== playerId);
  return { ...contest, stacks: Object.fromEntries(chips === null ? others : [...others, [playerId, chips]]) };
}

/** A seat once a finished hand has been paid. */
export const seatAfter = <Seat extends SeatView>(seat: Seat | null, hand: HandView): Seat | null =>
  seat?.stack === undefined ? seat : { ...seat, stack: seat.stack + netOf(hand, seat.playerId) };

/** What a player has left to bet with at this table. Undefined where that is their balance, or they have no stack. */
export function stackOf({ contest, hand, seats }: TableView, playerId: string): number | undefined {
  const stack = contest
    ? (contest.stacks[playerId] ?? 0)
    : seats.find((seat) => seat?.playerId === playerId)?.stack;
  if (stack === undefined || !hand || hand.result) return stack;
  return hand.players.find((player) => player.playerId === playerId)?.chips ?? stack;
}

/** What someone may add to their stack, or sit down with. Null if they may add nothing, or cannot afford the least. */
export function buyInRange(
  view: TableView,
  playerId: string,
  balance: number,
): { min: number; max: number } | null {
  const terms = buyInTerms(view);
  if (!terms) return null;
  const stack = view.seats.find((seat) => seat?.playerId === playerId)?.stack ?? 0;
  const min = stack > 0 ? 1 : terms.minBuyIn;
  const max = Math.min(terms.maxBuyIn - stack, terms.freeChips ? Infinity : balance);
  return min <= max ? { min, max } : null;
}
