import { copyHand } from '../hand/copy.js';
import type { NextHand, Seat, FullTable } from './types.js';

const copySeat = (seat: Seat | null): Seat | null =>
  seat && {
    playerId: seat.playerId,
    name: seat.name,
    bot: seat.bot,
    ready: seat.ready,
    seed: seat.seed,
    sittingOut: seat.sittingOut,
    leaving: seat.leaving,
    missedTurns: seat.missedTurns,
    activeAt: seat.activeAt,
    latecomer: seat.latecomer,
  };

const copyNext = (next: NextHand | null): NextHand | null =>
  next && {
    number: next.number,
    commitment: next.commitment,
    shoe: next.shoe,
    startsAt: next.startsAt,
    ...(next.dealers && { dealers: next.dealers }),
    serverSeed: next.serverSeed,
    keptSeeds: next.keptSeeds,
  };

/** A copy that a command can be applied to without touching the original. Like `copyHand`, it names each field. */
export const copyTable = (state: FullTable): FullTable => ({
  id: state.id,
  options: state.options,
  host: state.host,
  paused: state.paused,
  hostAwayAt: state.hostAwayAt ?? null,
  closed: state.closed,
  seats: state.seats.map(copySeat),
  hand: state.hand && !state.hand.result ? copyHand(state.hand) : state.hand,
  next: copyNext(state.next),
  tally: state.tally,
  barred: state.barred,
  formerHosts: state.formerHosts ?? [],
  invitesReplaced: state.invitesReplaced ?? 0,
  rotation: state.rotation ?? null,
  hostActiveAt: state.hostActiveAt,
  occupiedAt: state.occupiedAt,
  botsMoveAt: state.botsMoveAt,
  ...(state.contest && { contest: state.contest }),
  ...(state.openedBy && { openedBy: state.openedBy }),
});
