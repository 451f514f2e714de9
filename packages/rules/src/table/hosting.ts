import type { BotStrength } from '../hand/types.js';
import { invariant } from '../invariant.js';
import { type Refusal, refuse } from '../refusal.js';
import type { Draft } from './draft.js';
import { refusalTo } from './offers.js';
import type { TableSwitches } from './options.js';
import { setHost, takeSeat, vacate } from './seating.js';
import type { Person } from './view-types.js';

export const STONES = ['Amber', 'Basalt', 'Cobalt', 'Flint', 'Garnet', 'Jasper', 'Onyx', 'Quartz'];
const BOT_NAMES = ['', ' 2', ' 3', ' 4', ' 5', ' 6', ' 7', ' 8'].flatMap((suffix) =>
  STONES.map((stone) => stone + suffix),
);
export const MAX_BARRED = 50;

/** A bot gets a name that neither a seat nor the tally has, so that it starts with a line of its own. */
export function addBot(draft: Draft, by: Person, seat?: number, strength?: BotStrength): Refusal | null {
  const { seats, tally } = draft.state;
  const refusal = refusalTo.addBot(draft.state, draft.asker(by), seat);
  if (refusal || seats[seat ?? -1]) return refusal;
  const taken = new Set([...seats, ...tally].map((player) => player?.playerId));
  const name = BOT_NAMES.find((candidate) => !taken.has(`bot:${candidate}`));
  invariant(name, 'there are more bot names than seats and lines of the tally');
  takeSeat(draft, { playerId: `bot:${name}`, name }, true, { seat, strength });
  return null;
}

/** Asking for what already holds changes nothing, and tells nobody. */
export function configure(draft: Draft, change: Partial<TableSwitches> & { paused?: boolean }): null {
  const present = { ...draft.state.options, paused: draft.state.paused };
  const differs = (['paused', 'chat', 'spectators', 'hints'] as const).some(
    (name) => (change[name] ?? present[name]) !== present[name],
  );
  return differs ? draft.configure(change) : null;
}

export function remove(draft: Draft, playerId: string, spectatorsName?: string): Refusal | null {
  const { state } = draft;
  const seat = draft.seatOf(playerId);
  const name = seat?.name ?? spectatorsName;
  if (name === undefined) return refuse('no_such_player.here', 'That player is not here.');
  if (playerId === state.host?.playerId)
    return refuse('no_such_player.hostSelf', 'To go yourself, leave the table.');
  if (!seat?.bot) {
    state.barred = [...state.barred.filter((id) => id !== playerId), playerId].slice(-MAX_BARRED);
    state.formerHosts = state.formerHosts?.filter((id) => id !== playerId) ?? [];
    draft.events.push({ type: 'removed', player: { playerId, name } });
  }
  // Someone who was going anyway still goes for their own reason.
  if (seat && !seat.leaving) vacate(draft, seat, 'removed');
  return null;
}

/** The invitation itself is the server's, which makes another on this event. */
export function replaceInvite({ state, events }: Draft): Refusal | null {
  if (!state.options.private)
    return refuse('invalid_options.noInvitation', 'Only a private table has an invitation.');
  state.invitesReplaced = (state.invitesReplaced ?? 0) + 1;
  events.push({ type: 'inviteReplaced' });
  return null;
}

export function handOver(draft: Draft, playerId: string): Refusal | null {
  const seat = draft.seatOf(playerId);
  if (!seat || seat.bot || seat.leaving)
    return refuse('no_such_player.seated', 'That player is not seated here.');
  setHost(draft, seat);
  return null;
}
