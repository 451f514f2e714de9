import { randomInt } from 'node:crypto';
import type { Reply, RouteInput, Session } from '@baize/protocol';
import { itemAt, refuse } from '@baize/rules';
import { isPublic, type Settings } from '../base/settings.js';
import {
  refusalOfPassword,
  senderOfHashes,
  senderOfLogin,
  WRONG_PASSWORD,
} from '../limits/password-guesses.js';
import type { Throttles } from '../limits/table.js';
import type { Peer } from '../limits/throttle.js';
import { readControls } from '../redis/room-controls.js';
import type { Store } from '../redis/store.js';
import { newAccount, ownView, type StoredAccount } from './account.js';
import { changeAccounts } from './change.js';
import { isOpenDemo } from './demo.js';
import { editAccount, findAccount, loginRefusalOf } from './directory.js';
import { checkNewLogin, guestDisplayName } from './names.js';
import { hashPassword, isLegacyHash, passwordFields, passwordMatches } from './passwords.js';
import { BANNED, SESSION_EXPIRED } from './session-ends.js';
import { type Caller, mintSession } from './sessions.js';

const BROWSERS_KEPT = 8;

export const REGISTRATION_CLOSED = refuse('registration_closed', 'This room is not taking new accounts.');

const PASSWORD_WAS_RESET = refuse(
  'wrong_password.reset',
  'That password is wrong. Staff have reset it, so ask them for the new one.',
);
const DEMO_PASSWORD = refuse(
  'wrong_password.demo',
  'A demo password does not work while the room is open to others. Whoever runs the room can set a new one.',
);

const isResetSinceLastLogIn = ({ notices = [], lastLoginAt }: StoredAccount) =>
  notices.some(({ kind, at }) => kind === 'passwordReset' && at > (lastLoginAt ?? ''));

export interface AccountSources {
  store: Store;
  settings: Settings;
  throttles: Throttles;
}

/** The fields of an account with this password. */
export const hashInTurn = ({ throttles, settings }: AccountSources, peer: Peer, password: string) =>
  throttles.hashes.join(senderOfHashes('set', peer), () => passwordFields(password, settings.legacyHashes));

export async function logIn(
  sources: AccountSources,
  { login, password, bot }: RouteInput<'POST /api/sessions'>,
  peer: Peer,
): Promise<Reply<Session>> {
  const { store, settings } = sources;
  const known = (await findAccount(store, login))?.account;
  const isKnownBrowser = known?.browsers?.includes(peer.browser ?? '') ?? false;
  const attempt = { login: known?.login ?? login, password, hash: known?.passwordHash, peer, isKnownBrowser };
  const refusal = await refusalOfPassword(sources.throttles, attempt, passwordMatches);
  // Only a browser that the account has used is told, since anyone else would learn that the login exists.
  if (refusal === WRONG_PASSWORD && known && isKnownBrowser && isResetSinceLastLogIn(known))
    return PASSWORD_WAS_RESET;
  if (refusal || !known) return refusal ?? WRONG_PASSWORD;
  if (isPublic(settings) && (await isOpenDemo(known))) return DEMO_PASSWORD;

  const upgraded = isLegacyHash(known.passwordHash) ? await hashPassword(password) : null;
  const { id, token } = mintSession(known.id, bot);
  let changedMeanwhile = false;
  const result = await editAccount(store, known.id, ({ account }) => {
    changedMeanwhile = account.passwordHash !== known.passwordHash;
    if (changedMeanwhile) return WRONG_PASSWORD;
    if (account.banned) return BANNED;
    const after = {
      ...account,
      passwordHash: upgraded ?? account.passwordHash,
      lastLoginAt: new Date().toISOString(),
      ...(peer.browser && {
        browsers: [...new Set([peer.browser, ...(account.browsers ?? [])])].slice(0, BROWSERS_KEPT),
      }),
    };
    return { after, byOwner: true, session: { id, lifeMs: settings.limits.sessionMs } };
  });
  // Another tab's first log-in may have upgraded the hash of the very same password.
  if (changedMeanwhile && upgraded) return logIn(sources, { login, password, bot }, peer);
  return result.ok
    ? { ok: true, token, account: ownView({ ...result, program: bot }, settings.limits) }
    : result;
}

/** A second session of the caller's account, in which it is marked as a bot. */
export async function openProgramSession(
  { store, settings: { limits } }: AccountSources,
  caller: Caller,
): Promise<Reply<Session>> {
  const { id, token } = mintSession(caller.account.id, true);
  const result = await editAccount(store, caller.account.id, ({ account }) =>
    // A ban or a new password may have ended the caller's own session just now.
    account.banned || account.passwordHash !== caller.account.passwordHash
      ? SESSION_EXPIRED
      : { after: account, byOwner: true, session: { id, lifeMs: limits.sessionMs } },
  );
  return result.ok ? { ok: true, token, account: ownView({ ...result, program: true }, limits) } : result;
}

async function admit({ store, settings }: AccountSources, account: StoredAccount): Promise<Reply<Session>> {
  const { limits } = settings;
  const { id, token } = mintSession(account.id);
  const results = await changeAccounts(store, [
    {
      before: null,
      after: { ...account, lastLoginAt: account.createdAt },
      transfer: { amount: limits.startChips, reason: 'welcome' },
      session: { id, lifeMs: limits.sessionMs },
    },
  ]);
  const result = itemAt(results, 0);
  return (
    loginRefusalOf(result) ?? { ok: true, token, account: ownView({ account, chips: result.chips }, limits) }
  );
}

/** Only an account that was really made counts against its address. */
const asNewcomer = (
  { throttles }: AccountSources,
  { address, browser }: Peer,
  make: () => Promise<Reply<Session>>,
) => throttles.accounts.charge({ key: address, browser }, make, ({ ok }) => ok);

export async function register(
  sources: AccountSources,
  { login, password, name = '', email = '', birthdate = '' }: RouteInput<'POST /api/accounts'>,
  peer: Peer,
): Promise<Reply<Session>> {
  const { store, settings } = sources;
  if (!(await readControls(store, settings)).registration) return REGISTRATION_CLOSED;
  // In turn, so that the same request sent many times is hashed and counted once.
  return sources.throttles.workOnLogin.join(senderOfLogin('set', peer, login), async () => {
    const free = await checkNewLogin(store, login);
    if (!free.ok) return free;
    return asNewcomer(sources, peer, async () => {
      const secrets = await hashInTurn(sources, peer, password);
      if ('ok' in secrets) return secrets;
      return admit(sources, newAccount({ login, name, email, birthdate, ...secrets }));
    });
  });
}

export async function admitGuest(
  sources: AccountSources,
  { login, name, bot }: RouteInput<'POST /api/guests'>,
  peer: Peer,
): Promise<Reply<Session>> {
  if (!(await readControls(sources.store, sources.settings)).guests)
    return refuse('guests_closed', 'This room does not let guests play. Please log in.');
  const free = login ? await checkNewLogin(sources.store, login) : null;
  if (free && !free.ok) return free;
  const named = name ? await guestDisplayName(sources.store, name, bot) : null;
  if (named && !named.ok) return named;
  const guest = { guest: true, displayName: named?.displayName, bot };
  return asNewcomer(sources, peer, async () => {
    if (login) return admit(sources, newAccount({ ...guest, login }));
    // Logins stay short while there are few guests.
    for (let digits = 3; ; digits++) {
      const number = randomInt(10 ** (digits - 1), 10 ** digits);
      const result = await admit(sources, newAccount({ ...guest, login: `Guest${number}` }));
      if (result.ok || digits === 12) return result;
    }
  });
}
