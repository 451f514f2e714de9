import { foldLogin } from '@baize/players-dat';
import { MAX_CHIPS } from '@baize/rules';
import { MAX_SESSIONS_PER_ACCOUNT, MAX_STAFF_LOG_ENTRIES } from '../base/limits.js';
import { lookalikePrefixes } from '../redis/lookalikes.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import { type StoredAccount } from './account.js';
import { happeningsIn, withNotices } from './happenings.js';
import { peopleMembersOf } from './people-index.js';
import { MAX_ENDED_SESSIONS, type SessionEnd } from './session-ends.js';

const CHANGE_ACCOUNTS = loadScript('change-accounts');

/** One atomic change to an account. It is stale, and does nothing, unless the account is still `before`. */
export type AccountChange = (
  | { before: null; after: StoredAccount }
  /** Removing an account returns its chips to the house and ends its sessions. */
  | { before: StoredAccount; after: StoredAccount | null }
) & {
  /** The account's owner made the change. Of any other they are told by notices. */
  byOwner?: boolean;
  /** Chips from the house, or to it if negative. The balance stops at zero and at the ceiling. */
  transfer?: { amount: number; reason: string };
  /** The change is also stale unless the account's chips are these. */
  ifChips?: { balance: number; staked: number };
  /** Forgets its winnings, and its counts of hands won, lost and drawn. */
  clearResults?: boolean;
  session?: { id: string; lifeMs: number };
  /** Ends every session but `spareSession`. */
  signOut?: boolean;
  spareSession?: string;
  /** Lets a new login look like another's, as one in a players file may: it has been in use already. */
  allowLookalike?: boolean;
  /** An id that makes the change safe to send again, for as long as command ids are remembered. */
  once?: string;
  /** An entry for the staff log, from `logEntry`. */
  staffLog?: string;
  /** The change is also stale unless a link with this digest is unused. Every link is spent once there is staff. */
  staffLink?: string;
};

export interface ChangeResult {
  outcome: 'done' | 'repeat' | 'stale' | 'loginTaken' | 'lookalike';
  chips: number;
}

function refiling(before: StoredAccount | null, after: StoredAccount | null) {
  const [was, is] = [peopleMembersOf(before), peopleMembersOf(after)];
  return {
    oldPeople: was.filter((member) => !is.includes(member)),
    people: is.filter((member) => !was.includes(member)),
  };
}

/** What the sessions that a change ends are told. Undefined if it ends none. */
function sessionEndOf({ before, after, signOut, byOwner, staffLog }: AccountChange): SessionEnd | undefined {
  if (!after) return before?.guest && !staffLog ? 'lapsed' : 'removed';
  if (!signOut) return undefined;
  if (after.passwordHash === before?.passwordHash) return after.banned ? 'banned' : 'loggedOutEverywhere';
  return byOwner ? 'passwordChanged' : 'passwordReset';
}

const noticed = (change: AccountChange): AccountChange =>
  change.after && !change.byOwner
    ? { ...change, after: withNotices(change.after, happeningsIn(change)) }
    : change;

const planOf = ({ before, after, transfer, ...rest }: AccountChange, signOut: SessionEnd | undefined) => ({
  ...rest,
  ...transfer,
  id: (after ?? before)?.id,
  before: before ? JSON.stringify(before) : '',
  after: after ? JSON.stringify(after) : undefined,
  oldLogin: before ? foldLogin(before.login) : undefined,
  login: after ? foldLogin(after.login) : undefined,
  ...(before?.login !== after?.login && {
    oldLookalikes: before ? lookalikePrefixes(before.login) : [],
    lookalikes: after ? lookalikePrefixes(after.login) : [],
  }),
  ...refiling(before, after),
  guest: after?.guest,
  staff: after?.staff,
  signOut,
});

/** Applies changes, each alone. Redis serves nobody else meanwhile, so give it a few hundred at most. */
export async function changeAccounts(store: Store, changes: AccountChange[]): Promise<ChangeResult[]> {
  const args = [
    JSON.stringify(changes.map((change) => planOf(noticed(change), sessionEndOf(change)))),
    MAX_CHIPS,
    MAX_SESSIONS_PER_ACCOUNT,
    MAX_STAFF_LOG_ENTRIES,
    MAX_ENDED_SESSIONS,
  ];
  const results = await store.write<[ChangeResult['outcome'], number][]>(CHANGE_ACCOUNTS, args);
  return results.map(([outcome, chips]) => ({ outcome, chips }));
}
