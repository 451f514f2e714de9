import { timingSafeEqual } from 'node:crypto';
import { refuse } from '@baize/rules';
import type { Audience } from './update.js';
import { membersOf } from './listing.js';
import type { StoredTable } from './stored-table.js';

/** Also the answer for a private table, which must not be told apart from none. */
export const NO_SUCH_TABLE = refuse(
  'no_such_table',
  'There is no such table. It may have closed, or need an invitation.',
);
export const SPECTATORS_OFF = refuse('spectators_off', 'The host lets only players see this table.');

export function isSameSecret(given: string, secret: string): boolean {
  const [a, b] = [Buffer.from(given), Buffer.from(secret)];
  return a.length === b.length && timingSafeEqual(a, b);
}

export const mayFind = ({ state, invite }: StoredTable, accountId: string | null, given = ''): boolean =>
  invite === null ||
  isSameSecret(given, invite) ||
  (accountId !== null && membersOf(state).includes(accountId));

export const mayWatch = ({ spectators, seated, host }: Audience, accountId: string | null): boolean =>
  spectators || (accountId !== null && (accountId === host || seated.includes(accountId)));
