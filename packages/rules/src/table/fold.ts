import { foldHand } from '../hand/fold.js';
import { relabelled } from './relabelled.js';
import { seatAfter, stacksAfter, withStack } from './stacks.js';
import { addToTally, tallyBuyIn, tallyCashOut } from './tally.js';
import type { SeatView, TableEvent, TableView } from './types.js';

const withSeat = (view: TableView, seat: number, occupant: SeatView | null): TableView => ({
  ...view,
  seats: view.seats.with(seat, occupant),
});

/** The view after one event. Folding a table's events into a snapshot gives its next snapshot. */
export function foldEvent(view: TableView, event: TableEvent): TableView {
  switch (event.type) {
    case 'sat':
    case 'seatChanged':
      return withSeat(view, event.seat, event.occupant);
    case 'ready': {
      const seat = view.seats[event.seat];
      return seat
        ? withSeat(view, event.seat, { ...seat, ready: true, sittingOut: false, seed: event.seed })
        : view;
    }
    case 'boughtIn': {
      const seat = view.seats[event.seat];
      if (!seat) return view;
      const stack = (seat.stack ?? 0) + event.chips;
      return {
        ...withSeat(view, event.seat, { ...seat, stack }),
        tally: tallyBuyIn(view, seat, event.chips),
      };
    }
    case 'left': {
      const seat = view.seats[event.seat];
      if (!seat) return view;
      const left = { ...withSeat(view, event.seat, null), tally: tallyCashOut(view.tally, seat) };
      return view.contest?.knockout
        ? { ...left, contest: withStack(view.contest, seat.playerId, null) }
        : left;
    }
    case 'arrived':
      return { ...view, contest: view.contest && withStack(view.contest, event.playerId, event.chips) };
    case 'level': {
      const contest = view.contest && { ...view.contest, round: event.round };
      return { ...view, options: Object.assign({}, view.options, event.stakes), contest };
    }
    case 'host':
      return { ...view, host: event.host };
    case 'hostAway':
      return { ...view, hostAwayAt: event.at };
    case 'removed':
    case 'inviteReplaced':
      return view;
    case 'relabelled':
      return relabelled(view, event);
    case 'configured': {
      const { paused, chat, spectators, hints } = event;
      return { ...view, paused, options: { ...view.options, chat, spectators, hints } };
    }
    case 'next':
      return { ...view, next: event.next, ...(event.wentBack && { wentBack: event.wentBack }) };
    case 'countdown':
      return { ...view, next: view.next && { ...view.next, startsAt: event.startsAt } };
    case 'closed':
      return { ...view, closed: event.reason };
    case 'started': {
      const seats = view.seats.map((seat) => seat && { ...seat, ready: seat.bot, seed: '' });
      return { ...view, seats, next: null, hand: foldHand(view.hand, event) };
    }
    case 'ended': {
      const hand = foldHand(view.hand, event);
      if (!hand) return view;
      const seats = view.seats.map((seat) => seatAfter(seat, hand));
      const ended = { ...view, seats, hand, tally: addToTally(view.tally, hand) };
      const { contest } = view;
      return contest ? { ...ended, contest: { ...contest, stacks: stacksAfter(contest, hand) } } : ended;
    }
    default:
      return { ...view, hand: foldHand(view.hand, event) };
  }
}
