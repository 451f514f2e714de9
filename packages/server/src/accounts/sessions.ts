import { createHash, randomBytes } from 'node:crypto';
import type { Failure, Reply } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import type { AccountBalance, StoredAccount } from './account.js';
import { readAccount } from './directory.js';

const USE_SESSION = loadScript('use-session');

export const SESSION_EXPIRED = refuse('session_expired', 'You have been logged out. Please log in again.');
export const BANNED = refuse('banned', 'This account has been banned from the room.');
export const LOGIN_REQUIRED = refuse('login_required', 'Log in, or play as a guest, to do that.');

export interface Caller extends AccountBalance {
  sessionId: string;
}

/** Redis holds only a digest, so that a copy of its data logs nobody in. */
const sessionIdOf = (accountId: string, secret: string) =>
  `${accountId}:${createHash('sha256').update(secret).digest('base64url').slice(0, 22)}`;

export function mintSession(accountId: string): { id: string; token: string } {
  const secret = randomBytes(24).toString('base64url');
  return { id: sessionIdOf(accountId, secret), token: `${accountId}.${secret}` };
}

/** Checks a session and keeps it alive. */
export async function useSession(store: Store, sessionId: string, lifeMs: number): Promise<Caller | null> {
  const accountId = sessionId.slice(0, sessionId.indexOf(':'));
  const found = await store.run<[string, number] | null>(USE_SESSION, [sessionId, accountId, lifeMs]);
  return found && { sessionId, account: JSON.parse(found[0]) as StoredAccount, chips: found[1] };
}

/** What to tell someone whose session is over. */
export const whySignedOut = async (store: Store, accountId: string): Promise<Failure> =>
  (await readAccount(store, accountId))?.account.banned ? BANNED : SESSION_EXPIRED;

/** Whose token it is. Without one, nobody's. */
export async function identify(
  store: Store,
  token: string | null | undefined,
  lifeMs: number,
): Promise<Reply<{ caller: Caller | null }>> {
  if (!token) return { ok: true, caller: null };
  const [, accountId, secret] = /^(\w+)\.([\w-]+)$/.exec(token) ?? [];
  if (!accountId || !secret) return SESSION_EXPIRED;
  const caller = await useSession(store, sessionIdOf(accountId, secret), lifeMs);
  return caller ? { ok: true, caller } : whySignedOut(store, accountId);
}

export async function endSession(store: Store, { sessionId, account }: Caller): Promise<void> {
  const { keys } = store;
  await store.write([
    ['ZREM', keys.sessions, sessionId],
    ['ZREM', keys.sessionIndex, sessionId],
    ['PUBLISH', keys.bus, `accounts\n${JSON.stringify([account.id])}`],
  ]);
}
