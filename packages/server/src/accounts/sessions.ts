import { createHash, randomBytes } from 'node:crypto';
import { isClosedRoom, type Reply } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { readControls } from '../redis/room-controls.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import type { AccountBalance, StoredAccount } from './account.js';
import { isPublic, type Settings } from '../base/settings.js';
import { isOpenDemo } from './demo.js';
import { accountIdOf, MAX_ENDED_SESSIONS, SESSION_EXPIRED, whySignedOut } from './session-ends.js';
import { GUEST_SHUT_OUT } from './strangers.js';

const USE_SESSION = loadScript('use-session');
const END_SESSION = loadScript('end-session');

export { SESSION_EXPIRED };
const DEMO_SESSION = refuse(
  'session_expired.demo',
  'You have been logged out, since a demo account does not work while the room is open to others.',
);
export const LOGIN_REQUIRED = refuse('login_required', 'Log in, or play as a guest, to do that.');

export interface Caller extends AccountBalance {
  sessionId: string;
  /** A program plays through this session. */
  program?: true;
}

/** The mark is part of the secret, so it can't be taken off a token. */
const PROGRAM_MARK = 'bot.';

/** Redis holds only a digest, so that a copy of its data logs nobody in. */
const sessionIdOf = (accountId: string, secret: string) =>
  `${accountId}:${createHash('sha256').update(secret).digest('base64url').slice(0, 22)}`;

export function mintSession(accountId: string, isProgram = false): { id: string; token: string } {
  const secret = (isProgram ? PROGRAM_MARK : '') + randomBytes(24).toString('base64url');
  return { id: sessionIdOf(accountId, secret), token: `${accountId}.${secret}` };
}

/** Checks a session and keeps it alive. */
export async function useSession(store: Store, sessionId: string, lifeMs: number): Promise<Caller | null> {
  const accountId = accountIdOf(sessionId);
  const found = await store.run<[string, number] | null>(USE_SESSION, [sessionId, accountId, lifeMs]);
  return found && { sessionId, account: JSON.parse(found[0]) as StoredAccount, chips: found[1] };
}

/** Whose token it is. Without one, nobody's. */
export async function identify(
  { store, settings }: { store: Store; settings: Settings },
  token: string | null | undefined,
): Promise<Reply<{ caller: Caller | null }>> {
  if (!token) return { ok: true, caller: null };
  const [, accountId, secret] = /^(\w+)\.([\w.-]+)$/.exec(token) ?? [];
  if (!accountId || !secret) return SESSION_EXPIRED;
  const sessionId = sessionIdOf(accountId, secret);
  const caller = await useSession(store, sessionId, settings.limits.sessionMs);
  if (!caller) return whySignedOut(store, sessionId);
  if (caller.account.guest && isClosedRoom(await readControls(store, settings))) return GUEST_SHUT_OUT;
  if (isPublic(settings) && (await isOpenDemo(caller.account))) return DEMO_SESSION;
  return { ok: true, caller: secret.startsWith(PROGRAM_MARK) ? { ...caller, program: true } : caller };
}

export async function logOut(store: Store, { sessionId, account }: Caller): Promise<void> {
  await store.write(END_SESSION, [sessionId, account.id, MAX_ENDED_SESSIONS]);
}
