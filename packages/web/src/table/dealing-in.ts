import type { Account, Room, Table } from '@baize/client';
import { leastToPlay, type SeatView, stackOf, type TableView } from '@baize/rules';
import { useEffect, useState } from 'react';
import { toastError } from '../design/toast.js';
import { useAccount, useRoom } from '../session/session.js';
import { toggled, usePlayedSeats, useWaitingSeats } from './preferences.js';

/** How long a result stays on the table before this tab asks for the next hand. */
export const RESULT_PAUSE_MS = 5000;
/**
 * Once others are ready, this tab joins them this long before they would start without it. A slow phone's delay counts
 * twice: it hears the room's time late, and its answer comes late.
 */
const SAFETY_MS = 3500;

const seatKey = (room: Room, { id }: Pick<Table, 'id'>) => `${id} ${room.state.account?.id}`;

export const canPay = (view: TableView, account: Account | null): boolean =>
  !!account && (stackOf(view, account.id) ?? account.chips) >= leastToPlay(view.options);

export function setPlaying(room: Room, table: Table, isPlaying: boolean): void {
  usePlayedSeats.setState(({ seats }) => ({ seats: toggled(seats, seatKey(room, table), isPlaying) }));
}

export function setWaitingForBlind(room: Room, id: string, waits: boolean): void {
  useWaitingSeats.setState(({ seats }) => ({ seats: toggled(seats, seatKey(room, { id }), waits) }));
}

function sayReady(room: Room, table: Table): Promise<void> {
  const waitForBlind = useWaitingSeats.getState().seats.includes(seatKey(room, table));
  return table.ready(table.seat?.owesBlind ? { waitForBlind } : {});
}

/** A table may close while a tab is getting ready, which is no news to anyone. */
const getReady = (room: Room, table: Table): void =>
  void sayReady(room, table).catch((error: unknown) => table.view.closed || toastError(error));

/** Plays this seat from this tab, from the next hand on. */
export async function dealIn(room: Room, table: Table): Promise<void> {
  setPlaying(room, table, true);
  if (table.view.next && canPay(table.view, room.state.account)) await sayReady(room, table);
}

export interface Dealing {
  /** This tab has been told to play. */
  isPlaying: boolean;
  /** The viewer asked to sit out, and was not sat out by the table. */
  hasSatOut: boolean;
  /** The pause before the next hand is running. */
  isCounting: boolean;
  waitsForBlind: boolean;
  dealIn: () => Promise<void>;
  sitOut: () => Promise<void>;
  leave: () => Promise<void>;
}

/** Gets ready for each hand in turn. `isLingering` stretches the pause, but never so far as to miss a hand. */
export function useDealing(table: Table, view: TableView, isLingering: boolean): Dealing {
  const room = useRoom();
  const account = useAccount();
  const seat = view.seats.find((occupant) => occupant?.playerId === account?.id);
  // A contest deals without asking. Getting ready only shortens the wait.
  const isChosen = usePlayedSeats(({ seats }) => seats.includes(seatKey(room, table))) || !!view.contest;
  const waitsForBlind = useWaitingSeats(({ seats }) => seats.includes(seatKey(room, table)));
  // The server hears of a return only between hands. Until then the wish is kept here, for one hand.
  const [returnsFor, setReturnsFor] = useState(0);
  const [hasSatOut, setHasSatOut] = useState(false);
  const comingHand = view.next?.number ?? (view.hand?.number ?? 0) + 1;
  const isPlaying = isChosen && !!seat && (!seat.sittingOut || returnsFor === comingHand);

  // Nobody is walked into another hand by a dealer who was just caught out.
  const isTrusted = table.state.check?.verdict !== 'failed' || returnsFor === comingHand;
  const isDue = isPlaying && !!view.next && !view.closed && !seat.ready && canPay(view, account) && isTrusted;
  const isCounting = isDue && !isLingering;
  const startsAt = isDue && (!view.contest || document.hidden) ? (view.next?.startsAt ?? null) : null;

  // The seed goes ahead of the readiness, so that it is in time however short a contest's pause is.
  const seedlessHand =
    view.contest && seat?.seed === '' && canPay(view, account) ? view.next?.commitment : null;
  useEffect(() => {
    // A seed that does not arrive is reported by the hand's check.
    if (seedlessHand) table.addSeed().catch(() => undefined);
  }, [table, seedlessHand]);

  // The table does not wait for a seat that is sitting out, so one that is coming back says so before others do.
  const isAwaited = (other: SeatView | null) => other && other !== seat && !other.bot && !other.sittingOut;
  const mustHurry = isDue && seat.sittingOut && view.seats.some(isAwaited);
  useEffect(() => {
    if (mustHurry) getReady(room, table);
  }, [room, table, mustHurry]);

  useEffect(() => {
    if (!isCounting) return;
    const timer = setTimeout(getReady, RESULT_PAUSE_MS, room, table);
    return () => clearTimeout(timer);
  }, [room, table, isCounting, comingHand]);

  useEffect(() => {
    if (startsAt === null) return;
    // A hidden tab's timers cannot be relied on.
    if (document.hidden) return getReady(room, table);
    const timer = setTimeout(getReady, startsAt - SAFETY_MS - room.now(), room, table);
    return () => clearTimeout(timer);
  }, [room, table, startsAt]);

  const stopping = (command: () => Promise<void>) => () => {
    setPlaying(room, table, false);
    setReturnsFor(0);
    setHasSatOut(true);
    return command();
  };
  return {
    isPlaying,
    hasSatOut,
    isCounting,
    waitsForBlind,
    dealIn() {
      setHasSatOut(false);
      setReturnsFor(comingHand);
      return dealIn(room, table);
    },
    sitOut: stopping(() => table.sitOut()),
    leave: stopping(() => table.leave()),
  };
}
