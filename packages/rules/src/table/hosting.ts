import { invariant } from '../invariant.js';
import { type Refusal, refuse } from '../refusal.js';
import type { Draft } from './draft.js';
import { setHost, takeSeat, vacate } from './seating.js';

const BOT_NAMES = ['Amber', 'Basalt', 'Cobalt', 'Flint', 'Garnet', 'Jasper', 'Onyx', 'Quartz'];
const MAX_BARRED = 50;
const NO_SUCH_PLAYER = refuse('no_such_player', 'That player is not seated here.');

export function addBot(draft: Draft, seat?: number): Refusal | null {
  const name = BOT_NAMES.find((candidate) => !draft.seatOf(`bot:${candidate}`));
  invariant(name, 'there are more bot names than seats');
  return takeSeat(draft, { playerId: `bot:${name}`, name }, true, seat);
}

export function remove(draft: Draft, playerId: string): Refusal | null {
  const { state } = draft;
  const seat = draft.seatOf(playerId);
  if (!seat) return NO_SUCH_PLAYER;
  if (playerId === state.host?.playerId) return refuse('no_such_player', 'To go yourself, leave the table.');
  if (!seat.bot)
    state.barred = [...state.barred.filter((id) => id !== playerId), playerId].slice(-MAX_BARRED);
  // Someone who was going anyway still goes for their own reason, but without an event the bar would not be stored.
  if (seat.leaving) draft.changeSeat(seat, {});
  else vacate(draft, seat, 'removed');
  return null;
}

export function handOver(draft: Draft, playerId: string): Refusal | null {
  const seat = draft.seatOf(playerId);
  if (!seat || seat.bot || seat.leaving) return NO_SUCH_PLAYER;
  setHost(draft, seat);
  return null;
}
