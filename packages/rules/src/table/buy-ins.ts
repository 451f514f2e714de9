// How stacks are bought, played for and given back, and what the ledger is told of that.
import type { HandView } from '../hand/types.js';
import type { Refusal } from '../refusal.js';
import { type Draft, occupied } from './draft.js';
import { refusalTo } from './offers.js';
import { buyInRange, buyInTerms, seatAfter } from './stacks.js';
import { tallyBuyIn, tallyCashOut } from './tally.js';
import { HOUSE, potOf, stackParty } from './transfers.js';
import type { FullTable, Person, Seat } from './types.js';

const isInLedger = (state: FullTable): boolean => buyInTerms(state)?.freeChips === false;
const ownerOf = ({ playerId, bot }: Seat): string => (bot ? HOUSE : playerId);

function transfer(
  { state, transfers }: Draft,
  from: string,
  to: string,
  amount: number,
  reason: string,
): void {
  if (amount > 0 && isInLedger(state)) transfers.push({ from, to, amount, reason });
}

/** What the ledger should hold for each stack of a table. It hears of a hand only at the hand's end. */
export const ledgerStacks = (state: FullTable): { playerId: string; bot: boolean; chips: number }[] =>
  isInLedger(state) && !state.closed
    ? occupied(state).map(({ playerId, bot, stack = 0 }) => ({ playerId, bot, chips: stack }))
    : [];

/** Adds chips that have been checked to a stack: by default the most that is allowed and affordable. */
export function buyIn(draft: Draft, seat: Seat, wanted?: number): void {
  const { state } = draft;
  const balance = seat.bot || !isInLedger(state) ? Infinity : draft.balanceOf(seat.playerId);
  const chips = wanted ?? buyInRange(state, seat.playerId, balance)?.max;
  if (chips === undefined) return;
  seat.stack = (seat.stack ?? 0) + chips;
  state.tally = tallyBuyIn(state, seat, chips);
  draft.events.push({ type: 'boughtIn', seat: draft.numberOf(seat), chips });
  transfer(draft, ownerOf(seat), stackParty(state.id, seat.playerId), chips, 'buyIn');
}

export function topUp(draft: Draft, person: Person, chips?: number): Refusal | null {
  const seat = draft.seatOf(person.playerId);
  const refusal = refusalTo.topUp(draft.state, draft.asker(person), chips);
  if (refusal || !seat) return refusal;
  seat.activeAt = draft.context.now;
  buyIn(draft, seat, chips);
  return null;
}

export function returnStack(draft: Draft, seat: Seat): void {
  transfer(draft, stackParty(draft.state.id, seat.playerId), ownerOf(seat), seat.stack ?? 0, 'cashOut');
}

/** For a seat that is being freed. */
export function cashOut(draft: Draft, seat: Seat): void {
  draft.state.tally = tallyCashOut(draft.state.tally, seat);
  returnStack(draft, seat);
}

/** Pays a finished hand into the stacks. */
export function settleStacks(draft: Draft, hand: HandView): void {
  const { state } = draft;
  const { id, players, result } = hand;
  if (!buyInTerms(state) || !result || result.stopped) return;
  state.seats = state.seats.map((seat) => seatAfter(seat, hand));
  for (const { playerId, stake } of players)
    transfer(draft, stackParty(state.id, playerId), potOf(id), stake, 'bet');
  players.forEach(({ playerId }, position) =>
    transfer(draft, potOf(id), stackParty(state.id, playerId), result.payouts[position] ?? 0, 'payout'),
  );
}
