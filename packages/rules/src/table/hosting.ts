import { invariant } from '../invariant.js';
import { type Refusal, refuse } from '../refusal.js';
import { type Draft, people } from './draft.js';
import type { TableSwitches } from './options.js';
import { setHost, takeSeat, vacate } from './seating.js';

const BOT_NAMES = ['Amber', 'Basalt', 'Cobalt', 'Flint', 'Garnet', 'Jasper', 'Onyx', 'Quartz'];
const MAX_BARRED = 50;
const NO_SUCH_PLAYER = refuse('no_such_player', 'That player is not seated here.');

export function configure(draft: Draft, change: Partial<TableSwitches> & { paused?: boolean }): null {
  const { state } = draft;
  const {
    chat = state.options.chat,
    spectators = state.options.spectators,
    hints = state.options.hints,
  } = change;
  const paused = change.paused ?? state.paused;
  // Waiting out a pause is not idling.
  if (paused !== state.paused) for (const seat of people(state)) seat.activeAt = draft.context.now;
  state.paused = paused;
  state.options = { ...state.options, chat, spectators, hints };
  draft.events.push({ type: 'configured', paused, chat, spectators, hints });
  return null;
}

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
  if (!seat.leaving) vacate(draft, seat, 'removed');
  return null;
}

export function handOver(draft: Draft, playerId: string): Refusal | null {
  const seat = draft.seatOf(playerId);
  if (!seat || seat.bot || seat.leaving) return NO_SUCH_PLAYER;
  setHost(draft, seat);
  return null;
}
