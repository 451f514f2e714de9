import { type Refusal, refuse } from '../refusal.js';
import { type Draft, occupied, people } from './draft.js';
import { seatRange } from './options.js';
import type { Person, TableCommand } from './types.js';
import { awaitsStart, mayStart } from './view.js';

/** Deals everyone in at a table that waits for its host, and resumes any other. */
export function start(draft: Draft, { playerId }: Person): Refusal | null {
  const { state, context } = draft;
  if (!mayStart(state, playerId, context.now)) {
    return refuse(
      'not_host',
      'Only the host can do that, or anyone seated once the host has been away a while.',
    );
  }
  if (playerId === state.host?.playerId) state.hostActiveAt = context.now;
  if (awaitsStart(state)) {
    const willing = people(state).filter(
      (seat) => !seat.sittingOut && context.chipsOf(seat.playerId) >= state.options.minBet,
    );
    const bots = occupied(state).filter(({ bot }) => bot);
    if (willing.length === 0) return refuse('too_few_players', 'Nobody who is seated can be dealt in.');
    if (willing.length + bots.length < seatRange(state.options).min) {
      return refuse('too_few_players', 'A hand takes two players. Wait for another, or add a bot.');
    }
    for (const seat of willing) if (!seat.ready) draft.changeSeat(seat, { ready: true });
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
