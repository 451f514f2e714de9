import type { Refusal } from '../refusal.js';
import type { Draft } from './draft.js';
import { awaitedSeats, refusalTo } from './offers.js';
import type { Person, Seat, TableCommand } from './types.js';
import { awaitsStart } from './view.js';

/** Deals everyone in at a table that waits for its host, and resumes any other. */
export function start(draft: Draft, person: Person): Refusal | null {
  const { state, context } = draft;
  const refusal = refusalTo.start(state, draft.asker(person));
  if (refusal) return refusal;
  if (person.playerId === state.host?.playerId) state.hostActiveAt = context.now;
  if (awaitsStart(state)) {
    for (const seat of awaitedSeats<Seat>(state, draft.balanceOf)) {
      if (!seat.ready) draft.changeSeat(seat, { ready: true });
    }
  }
  return state.paused ? draft.configure({ paused: false }) : null;
}

/** Keeps `hostAwayAt` true. It is set only while the table is paused, since nothing else waits for the host. */
export function trackHost({ before, state, context, events }: Draft, command: TableCommand): void {
  const host = state.host?.playerId;
  const was = state.hostAwayAt ?? null;
  let at = was;
  if (!state.paused || host !== before.host?.playerId || ('by' in command && command.by.playerId === host)) {
    at = null;
  } else if (command.type === 'hostPresence' && command.playerId === host) {
    at = command.online ? null : (was ?? context.now + context.timing.hostAwayMs);
  }
  if (at === was) return;
  state.hostAwayAt = at;
  events.push({ type: 'hostAway', at });
}
