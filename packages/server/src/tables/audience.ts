import { balanceNeeded, type FullTable } from '@baize/rules';
import { seatedAccounts } from './stored-table.js';

/** What a node must know of a table to serve those who watch it. */
export interface Audience {
  seated: string[];
  /** What the host and those seated are called at this table, by id. */
  names: Record<string, string>;
  host: string | null;
  barred: string[];
  spectators: boolean;
  chat: boolean;
  isPrivate: boolean;
  invitesReplaced: number;
  /** Someone with less in their account cannot play here. */
  balanceNeeded: number;
  /** The code of the contest that it is part of. */
  contest: string | null;
  /** While the table waits for its host: whether it takes them to be online. */
  isHostOnline: boolean | null;
}

export const audienceOf = (state: FullTable): Audience => ({
  seated: seatedAccounts(state),
  names: Object.fromEntries(
    [state.host, ...state.seats].flatMap((person) => (person ? [[person.playerId, person.name]] : [])),
  ),
  host: state.host?.playerId ?? null,
  barred: state.barred,
  spectators: state.options.spectators,
  chat: state.options.chat,
  isPrivate: state.options.private,
  invitesReplaced: state.invitesReplaced ?? 0,
  balanceNeeded: balanceNeeded(state.options),
  contest: state.contest?.code ?? null,
  isHostOnline: state.paused && state.host ? !state.hostAwayAt : null,
});
