// Why someone may not do a thing at a table. The rules refuse with these, and a page offers only what passes them.
import { games, leastToPlay } from '../games/index.js';
import { tooFewChips } from '../hand/choices.js';
import { type Refusal, type RuleCode, refuse } from '../refusal.js';
import { seatRange } from './options.js';
import { buyInRange, buyInTerms, stackOf } from './stacks.js';
import type { SeatView, TableView } from './view-types.js';
import { awaitsStart, mayStart } from './view.js';

/** Who asks, and what a view does not say. */
export interface Asker {
  playerId: string;
  /** The host has removed them from this table. */
  removed: boolean;
  /** On the room's clock. */
  now: number;
  balanceOf: (playerId: string) => number;
}

export const NOT_SEATED = refuse('not_seated', 'You have no seat at this table.');
export const IN_CONTEST = refuse(
  'in_contest',
  'The contest runs this table. To go, withdraw from the contest.',
);
const BARRED = refuse('barred.table', 'The host has removed you from this table.');

const seatOf = ({ seats }: TableView, playerId: string) => seats.find((seat) => seat?.playerId === playerId);

export const hasChipsToPlay = (view: TableView, playerId: string, balanceOf: Asker['balanceOf']): boolean =>
  (stackOf(view, playerId) ?? balanceOf(playerId)) >= leastToPlay(view.options);

/** The people whom the next deal is for, ready or not: neither sitting out nor short of chips. */
export const awaitedSeats = <Seat extends SeatView>(
  view: TableView & { seats: (Seat | null)[] },
  balanceOf: Asker['balanceOf'],
): Seat[] => {
  const seats: (Seat | null)[] = view.seats;
  return seats.filter(
    (seat): seat is Seat =>
      seat !== null && !seat.bot && !seat.sittingOut && hasChipsToPlay(view, seat.playerId, balanceOf),
  );
};

function takeSeat({ seats }: TableView, wanted?: number): Refusal | null {
  if (!seats.includes(null)) return refuse('table_full', 'Every seat at this table is taken.');
  if (wanted === undefined || seats[wanted] === null) return null;
  return seats[wanted]
    ? refuse('seat_taken', 'Someone has taken that seat.')
    : refuse('seat_taken.noSuchSeat', 'This table has no such seat.');
}

function buyIn(view: TableView, { playerId, balanceOf }: Asker, chips?: number): Refusal | null {
  const terms = buyInTerms(view);
  if (!terms) return refuse('invalid_options.noBuyIn', 'Nobody buys in at this table.');
  const range = buyInRange(view, playerId, Infinity);
  if (!range)
    return refuse('illegal_bet.stackFull', 'A stack can be topped up only to {max}.', {
      max: terms.maxBuyIn,
    });
  if (chips !== undefined && (!Number.isInteger(chips) || chips < range.min || chips > range.max)) {
    return refuse('illegal_bet.buyIn', 'You can buy in for {min} to {max} chips.', range);
  }
  const balance = terms.freeChips ? Infinity : balanceOf(playerId);
  if (balance < range.min) {
    return refuse('not_enough_chips.buyIn', 'Buying in takes at least {min}, and you have {balance}.', {
      min: range.min,
      balance,
    });
  }
  return balance < (chips ?? 0) ? tooFewChips(balance) : null;
}

const isDealtIn = ({ hand }: TableView, playerId: string) =>
  hand?.players.some((player) => player.playerId === playerId);

function topUp(view: TableView, asker: Asker, chips?: number): Refusal | null {
  if (!seatOf(view, asker.playerId)) return NOT_SEATED;
  return buyInTerms(view) && !view.next && isDealtIn(view, asker.playerId)
    ? refuse('wrong_hand.topUp', 'You can top up when this hand is over.')
    : buyIn(view, asker, chips);
}

/** Showing one's cards after a hand, until the next is dealt. */
function show(
  view: TableView,
  { playerId }: Pick<Asker, 'playerId'>,
  handNumber = view.hand?.number,
): Refusal | null {
  const { hand, options } = view;
  if (!games[options.game].isSealed)
    return refuse('illegal_move.show', 'This game keeps no cards secret after a hand.');
  return hand?.result && hand.number === handNumber && isDealtIn(view, playerId)
    ? null
    : refuse(
        'wrong_hand.show',
        'You can show your cards only between the end of your hand and the next deal.',
      );
}

function sit(view: TableView, asker: Asker, wish: { seat?: number; buyIn?: number } = {}): Refusal | null {
  const held = seatOf(view, asker.playerId);
  if (view.contest) return held && !held.leaving ? null : NOT_SEATED;
  if (asker.removed) return BARRED;
  if (held) return null;
  const buysIn = buyInTerms(view) !== null || wish.buyIn !== undefined;
  return takeSeat(view, wish.seat) ?? (buysIn ? buyIn(view, asker, wish.buyIn) : null);
}

/** Without a hand's number, it is about whichever hand comes next. */
function ready(view: TableView, { playerId, balanceOf }: Asker, handNumber?: number): Refusal | null {
  if (!seatOf(view, playerId)) return NOT_SEATED;
  if (handNumber !== undefined && view.next?.number !== handNumber) {
    return refuse('wrong_hand', 'Hand {handNumber} is not the one that is waiting to be dealt.', {
      handNumber,
    });
  }
  if (hasChipsToPlay(view, playerId, balanceOf)) return null;
  return stackOf(view, playerId) === undefined
    ? refuse('not_enough_chips.minimum', "Being dealt in takes the table's minimum of {min}.", {
        min: leastToPlay(view.options),
      })
    : refuse('not_enough_chips.out', 'You are out of chips.');
}

const leave = ({ contest }: TableView): Refusal | null => (contest ? IN_CONTEST : null);

const sitOut = (view: TableView, { playerId }: Asker): Refusal | null =>
  leave(view) ?? (seatOf(view, playerId) ? null : NOT_SEATED);

function chat(
  { options }: { options: { chat: boolean } },
  { removed }: Pick<Asker, 'removed'>,
): Refusal<RuleCode | 'chat_off'> | null {
  if (!options.chat) return refuse('chat_off.host', 'The host has turned chat off.');
  return removed ? BARRED : null;
}

/** Any of the host's controls. */
const host = (view: TableView, { playerId }: Asker): Refusal | null =>
  view.host?.playerId === playerId ? null : refuse('not_host.table', 'Only the host can do that.');

/** Asking for a bot in a seat that has one is no mistake: the table is as the host wants it. */
const addBot = (view: TableView, asker: Asker, seat?: number): Refusal | null =>
  host(view, asker) ?? (view.seats[seat ?? -1]?.bot ? null : takeSeat(view, seat));

/** Starting a table that waits for its host, or resuming a paused one. */
function start(view: TableView, { playerId, now, balanceOf }: Asker): Refusal | null {
  if (!mayStart(view, playerId, now)) {
    return refuse(
      'not_host.start',
      'Only the host can do that, or anyone seated once the host has been away a while.',
    );
  }
  if (!awaitsStart(view)) return null;
  const willing = awaitedSeats(view, balanceOf).length;
  if (willing === 0) return refuse('too_few_players.nobody', 'Nobody who is seated can be dealt in.');
  return willing + view.seats.filter((seat) => seat?.bot).length < seatRange(view.options).min
    ? refuse('too_few_players.one', 'A hand takes two players. Wait for another, or add a bot.')
    : null;
}

export const refusalTo = { sit, topUp, show, ready, sitOut, leave, chat, host, addBot, start };
