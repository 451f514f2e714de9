import { timingSafeEqual } from 'node:crypto';
import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import type { Audience } from './audience.js';
import { membersOf } from './listing.js';
import type { StoredTable } from './stored-table.js';

/** Also the answer for a private table, which must not be told apart from none. */
export const NO_SUCH_TABLE = refuse(
  'no_such_table',
  'There is no such table. It may have closed, or need an invitation.',
);
export const BARRED = refuse('barred', 'The host has removed you from this table.');
const SPECTATORS_OFF = refuse('spectators_off', 'The host lets only players see this table.');

export function isSameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

/** Whether an account was removed from a private table. It may still have a hand to finish. */
export const isShutOut = ({ isPrivate, barred }: Audience, accountId: string | null): boolean =>
  isPrivate && accountId !== null && barred.includes(accountId);

/** Someone who was removed may still have a hand to finish, and must not learn an invitation that replaces theirs. */
export const inviteFor = ({ state, invite }: StoredTable, accountId: string | null): string | null =>
  accountId !== null && state.barred.includes(accountId) ? null : invite;

/** Why this account, with this invitation, may learn nothing of a table, if that is so. */
export function refusalToFind(
  { state, invite }: StoredTable,
  accountId: string | null,
  given = '',
): Failure | null {
  if (invite === null) return null;
  if (accountId !== null) {
    if (membersOf(state).includes(accountId) || state.formerHosts?.includes(accountId)) return null;
    if (state.barred.includes(accountId)) return BARRED;
  }
  return isSameSecret(given, invite) ? null : NO_SUCH_TABLE;
}

/** Why someone who has found a table may not watch it, or go on watching. */
export function refusalToWatch(audience: Audience, accountId: string | null): Failure | null {
  if (accountId !== null && (accountId === audience.host || audience.seated.includes(accountId))) return null;
  if (isShutOut(audience, accountId)) return BARRED;
  return audience.spectators ? null : SPECTATORS_OFF;
}
