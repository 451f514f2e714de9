import { programFlag } from '../bot-mark.js';
import { games } from '../games/index.js';
import { choicesWith } from '../hand/choices.js';
import type { Secret } from '../hand/play.js';
import { isHouse } from '../hand/roles.js';
import type { Choice, Odds } from '../hand/types.js';
import { viewHand } from '../hand/view.js';
import type { NextHandView, SeatView, TableContest, TableEvent, FullTable, TableView } from './types.js';

export function viewSeat(seat: SeatView): SeatView {
  const { playerId, name, bot, ready, seed, sittingOut, leaving, stack, owesBlind, waitsForBlind, strength } =
    seat;
  return {
    playerId,
    name,
    bot,
    ready,
    seed,
    sittingOut,
    leaving,
    ...programFlag(seat),
    ...(strength && { strength }),
    ...(stack !== undefined && { stack }),
    ...(owesBlind && { owesBlind }),
    ...(waitsForBlind && { waitsForBlind }),
    ...(seat.hadBigBlind && { hadBigBlind: true }),
  };
}

export const viewNext = ({ number, commitment, shoe, startsAt, dealers }: NextHandView): NextHandView => ({
  number,
  commitment,
  shoe,
  startsAt,
  ...(dealers && { dealers }),
});

const viewContestPart = ({ code, round, number, hands, stacks, knockout }: TableContest): TableContest => ({
  code,
  round,
  number,
  hands,
  stacks,
  ...(knockout && { knockout }),
});

/** The table as one account sees it, or a spectator (null). */
export const viewTable = (state: FullTable, viewerId: string | null): TableView => ({
  id: state.id,
  options: state.options,
  host: state.host,
  paused: state.paused,
  hostAwayAt: state.hostAwayAt ?? null,
  closed: state.closed,
  seats: state.seats.map((seat) => seat && viewSeat(seat)),
  hand: state.hand && viewHand(state.hand, viewerId),
  next: state.next && viewNext(state.next),
  tally: state.tally,
  contest: state.contest && viewContestPart(state.contest),
  ...(state.wentBack && { wentBack: state.wentBack }),
});

/** The public events with the viewer's own face-down cards filled in. */
export function eventsFor(events: TableEvent[], secrets: Secret[], viewerId: string | null): TableEvent[] {
  const own = secrets.filter(({ playerId }) => playerId === viewerId);
  if (own.length === 0) return events;
  return events.map((event, index) => {
    const secret = own.find(({ eventIndex }) => eventIndex === index);
    if (!secret || event.type !== 'dealt') return event;
    const { card, salt } = secret;
    return { ...event, card, ...(salt && { salt }) };
  });
}

/** Whether the host has yet to start the first hand. Such a table is paused too. */
export const awaitsStart = ({ options, hand }: TableView): boolean =>
  options.waitForHost === true && hand === null;

/** Whether this account may start or resume the table, at this time on the room's clock. */
export const mayStart = (
  { host, hostAwayAt, seats }: TableView,
  playerId: string | null,
  now: number,
): boolean =>
  playerId === host?.playerId ||
  ((hostAwayAt ?? Infinity) <= now && seats.some((seat) => seat?.playerId === playerId && !seat.leaving));

/** What a player may do now; nothing if it isn't their turn. Give `chips` where the live balance is known: a table with stacks ignores it. */
export function legalMoves({ hand, contest }: TableView, playerId: string, chips?: number): Choice[] {
  const asked = hand?.turn?.positions.map((position) => hand.players[position]);
  const player = asked?.find((candidate) => candidate?.playerId === playerId);
  if (!hand?.turn || !player) return [];
  return choicesWith(hand.turn, contest ? player.chips : (chips ?? player.chips));
}

/**
 * A player's chances, from what their seat may see, even if the view shows more.
 * They are against the dealer or, for a player who deals, whoever shows the highest sum; in hold'em, against all who are left.
 * Null when there is nothing to work out, and when the view lacks that seat's own face-down card.
 */
export function oddsOf({ hand, options }: TableView, position: number): Odds | null {
  const player = hand?.players[position];
  if (!hand || hand.result || !player || isHouse(player)) return null;
  if (player.cards.length < 2 || player.cards.includes(null)) return null;
  return games[options.game].odds(viewHand(hand, player.playerId), position, options);
}
