// Why a session ended is kept for as long as it would have lasted, so that a tab which was closed can still be told.
import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import type { Store } from '../redis/store.js';
import type { StoredAccount } from './account.js';

export const MAX_ENDED_SESSIONS = 50_000;

export const SESSION_EXPIRED = refuse('session_expired', 'You have been logged out. Please log in again.');
export const BANNED = refuse('banned', 'This account has been banned from the room.');

const REASONS = {
  lapsed: SESSION_EXPIRED,
  banned: refuse('session_expired.ban_lifted', 'You were logged out by a ban, which has since been lifted.'),
  removed: refuse('session_expired.removed', 'Staff have removed your account from the room.'),
  passwordReset: refuse(
    'session_expired.password_reset',
    'Staff have reset your password. Ask them for the new one, and log in again.',
  ),
  passwordChanged: refuse(
    'session_expired.password_changed',
    'Your password was changed in another tab or on another device. Log in with the new one.',
  ),
  loggedOut: refuse('session_expired.logged_out', 'You have logged out.'),
  loggedOutEverywhere: refuse(
    'session_expired.logged_out_everywhere',
    'This account was logged out on all its devices.',
  ),
  tooManySessions: refuse(
    'session_expired.too_many_sessions',
    'This account has logged in so often elsewhere that you were logged out here.',
  ),
};

export type SessionEnd = keyof typeof REASONS;

export const accountIdOf = (sessionId: string): string => sessionId.slice(0, sessionId.indexOf(':'));

/** What to tell someone whose session is over. */
export async function whySignedOut(store: Store, sessionId: string): Promise<Failure> {
  const ends = Object.keys(REASONS) as SessionEnd[];
  const [json, marks] = await store.read((redis, keys) =>
    Promise.all([
      redis.hget(keys.accounts, accountIdOf(sessionId)),
      redis.zmscore(
        keys.endedSessions,
        ends.map((end) => `${sessionId} ${end}`),
      ),
    ]),
  );
  if (json && (JSON.parse(json) as StoredAccount).banned) return BANNED;
  const end = ends.find((_, at) => marks[at] !== null) ?? 'lapsed';
  return end === 'banned' && !json ? REASONS.removed : REASONS[end];
}
