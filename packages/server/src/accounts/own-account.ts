import type { Reply, RouteInput } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { refusalOfPassword, senderOfLogin, WRONG_PASSWORD } from '../limits/password-guesses.js';
import type { Peer } from '../limits/throttle.js';
import { readControls } from '../redis/room-controls.js';
import { type AccountBalance, isNameLocked, mayName } from './account.js';
import { editAccount, readAccount } from './directory.js';
import { type AccountSources, hashInTurn, REGISTRATION_CLOSED } from './log-in.js';
import { checkNewLogin, guestDisplayName } from './names.js';
import { passwordMatches } from './passwords.js';
import type { Caller } from './sessions.js';

const NOT_A_GUEST = refuse('not_a_guest.permanent', 'This account is already a permanent one.');
const WRONG_CURRENT = refuse('wrong_password.current', 'Your current password is wrong.');
const NO_PASSWORD = refuse('wrong_password.guest', 'A guest has no password. Keep the account to set one.');
const NAME_IS_STAFFS = refuse(
  'not_staff.pupil_name',
  'Your teacher knows you by this name, so only staff can change it.',
);
const NAME_LOCKED = refuse(
  'muted.name',
  'Staff have muted or renamed you, so you can’t choose a name or a login.',
);
const ALREADY_NAMED = refuse(
  'invalid_request.already_named',
  'You have a name already. Only staff can change it.',
);

export const editDetails = (
  { store }: AccountSources,
  caller: Caller,
  details: RouteInput<'PATCH /api/me'>,
): Promise<Reply<AccountBalance>> =>
  editAccount(store, caller.account.id, ({ account }) =>
    account.class !== undefined && (details.name ?? account.name) !== account.name
      ? NAME_IS_STAFFS
      : { after: { ...account, ...details }, byOwner: true },
  );

/** For a guest who began without a name. */
export async function giveName(
  { store }: AccountSources,
  caller: Caller,
  name: string,
): Promise<Reply<AccountBalance>> {
  if (!caller.account.guest) return NOT_A_GUEST;
  const named = await guestDisplayName(store, name, caller.account.bot);
  if (!named.ok) return named;
  const { displayName } = named;
  return editAccount(store, caller.account.id, ({ account }) => {
    if (mayName(account) || account.displayName === displayName)
      return { after: { ...account, displayName }, byOwner: true };
    return isNameLocked(account) ? NAME_LOCKED : ALREADY_NAMED;
  });
}

/** Turns a guest into a registered account, with its chips, seats and history. */
export async function keepGuest(
  sources: AccountSources,
  caller: Caller,
  { login = caller.account.login, password, ...details }: RouteInput<'POST /api/me/keep'>,
  peer: Peer,
): Promise<Reply<AccountBalance>> {
  const { store, settings, throttles } = sources;
  if (!caller.account.guest) return NOT_A_GUEST;
  if (caller.account.bot)
    return refuse('invalid_request.bot_account', "A bot's account cannot be made permanent.");
  if (!(await readControls(store, settings)).registration) return REGISTRATION_CLOSED;
  const { id } = caller.account;
  return throttles.workOnLogin.join(senderOfLogin('set', peer, caller.account.login), async () => {
    if (!(await readAccount(store, id))?.account.guest) return NOT_A_GUEST;
    const free = await checkNewLogin(store, login, id);
    if (!free.ok) return free;
    const secrets = await hashInTurn(sources, peer, password);
    if ('ok' in secrets) return secrets;
    return editAccount(store, id, ({ account }) => {
      if (!account.guest) return NOT_A_GUEST;
      if (isNameLocked(account) && login !== account.login) return NAME_LOCKED;
      return {
        after: { ...account, ...details, ...secrets, login, displayName: undefined, guest: false },
        byOwner: true,
      };
    });
  });
}

/** Also ends the account's other sessions. */
export async function changePassword(
  sources: AccountSources,
  { account: { id, login, guest, passwordHash }, sessionId }: Caller,
  { current, password }: RouteInput<'POST /api/me/password'>,
  peer: Peer,
): Promise<Reply<AccountBalance>> {
  if (guest) return NO_PASSWORD;
  const attempt = { login, password: current, hash: passwordHash, peer };
  const refusal = await refusalOfPassword(sources.throttles, attempt, passwordMatches);
  if (refusal) return refusal === WRONG_PASSWORD ? WRONG_CURRENT : refusal;
  const secrets = await hashInTurn(sources, peer, password);
  if ('ok' in secrets) return secrets;
  return editAccount(sources.store, id, ({ account }) =>
    account.passwordHash === passwordHash
      ? { after: { ...account, ...secrets }, byOwner: true, signOut: true, spareSession: sessionId }
      : WRONG_CURRENT,
  );
}

export const signOutEverywhere = (
  { store }: AccountSources,
  caller: Caller,
): Promise<Reply<AccountBalance>> =>
  editAccount(store, caller.account.id, ({ account }) => ({ after: account, byOwner: true, signOut: true }));
