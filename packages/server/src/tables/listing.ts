import type { TableSummary } from '@baize/protocol';
import { awaitsStart, type FullTable } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { seatedAccounts } from './stored-table.js';

/** How a table is found: in the lobby, and from the accounts at it. */
export interface Listing {
  summary: TableSummary;
  members: string[];
  openedBy?: string | undefined;
  /** `SCOPE:RANK`, the scope being `all` or a game, or one of its former hosts. */
  lobby: string[];
}

/** Those at a table or hosting it, who need no invitation. */
export const membersOf = (state: FullTable): string[] => [
  ...new Set([...seatedAccounts(state), ...(state.host ? [state.host.playerId] : [])]),
];

export const formerHostScope = (accountId: string): string => `host-${accountId}`;

export function listingOf(state: FullTable): Listing {
  const { id, options, paused, seats } = state;
  const players = seats.flatMap((seat) => (seat ? [{ name: seat.name, bot: seat.bot }] : []));
  const people = seatedAccounts(state).length;
  const waiting = awaitsStart(state);
  const scopes = options.private || state.contest ? [] : ['all', options.game];
  // Tables that one can join come first, the busier the earlier; then full or paused ones; then empty ones.
  const rank = `${people === 0 ? 2 : (paused && !waiting) || players.length === seats.length ? 1 : 0}${Math.max(0, 9 - people)}`;
  return {
    summary: { id, options, paused, ...(waiting && { waiting }), players },
    members: membersOf(state),
    openedBy: state.openedBy,
    lobby: [...scopes, ...(state.formerHosts ?? []).map(formerHostScope)].map((scope) => `${scope}:${rank}`),
  };
}

/** The bounds of an index's members that start with `OWNER:`. */
export const prefixRange = (owner: string): [string, string] => [`[${owner}:`, `(${owner};`];

export const lastPart = (member: string): string => member.slice(member.lastIndexOf(':') + 1);

export async function readSummaries(store: Store, tableIds: string[]): Promise<TableSummary[]> {
  if (tableIds.length === 0) return [];
  const listings = await store.read((redis, keys) => redis.hmget(keys.listings, ...tableIds));
  return listings.flatMap((json) => (json ? [(JSON.parse(json) as Listing).summary] : []));
}

export const tableIdsOf = async (store: Store, accountId: string): Promise<string[]> =>
  (await store.read((redis, keys) => redis.zrangebylex(keys.holdings, ...prefixRange(accountId)))).map(
    lastPart,
  );
