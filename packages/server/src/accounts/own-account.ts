import type { Reply, RouteInput } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { readControls } from '../redis/room-controls.js';
import { type Peer, waitText } from '../redis/throttle.js';
import { type AccountBalance, nextRefillAt } from './account.js';
import { editAccount, readAccount } from './directory.js';
import { inTurnOfLogin, inTurnOfSender } from './hashing-turns.js';
import { type AccountSources, REGISTRATION_CLOSED } from './log-in.js';
import { checkNewLogin } from './names.js';
import { checkPassword, WRONG_PASSWORD } from './password-throttle.js';
import { passwordFields } from './passwords.js';
import type { Caller } from './sessions.js';

const NOT_A_GUEST = refuse('not_a_guest', 'This account is already a permanent one.');
const WRONG_CURRENT = { ...WRONG_PASSWORD, message: 'Your current password is wrong.' };
const NO_PASSWORD = { ...WRONG_PASSWORD, message: 'A guest has no password. Keep the account to set one.' };
const NAME_IS_STAFFS = refuse(
  'not_staff',
  'Your teacher knows you by this name, so only staff can change it.',
);

export const editDetails = (
  { store }: AccountSources,
  caller: Caller,
  details: RouteInput<'PATCH /api/me'>,
): Promise<Reply<AccountBalance>> =>
  editAccount(store, caller.account.id, ({ account }) =>
    account.class !== undefined && (details.name ?? account.name) !== account.name
      ? NAME_IS_STAFFS
      : { after: { ...account, ...details } },
  );

/** Turns a guest into a registered account, with its chips, seats and history. */
export async function keepGuest(
  { store, settings }: AccountSources,
  caller: Caller,
  { login = caller.account.login, password, ...details }: RouteInput<'POST /api/me/keep'>,
  peer: Peer,
): Promise<Reply<AccountBalance>> {
  if (!caller.account.guest) return NOT_A_GUEST;
  if (caller.account.bot) return refuse('invalid_request', "A bot's account cannot be made permanent.");
  if (!(await readControls(store, settings)).registration) return REGISTRATION_CLOSED;
  const { id } = caller.account;
  return inTurnOfLogin('set', peer, caller.account.login, async () => {
    if (!(await readAccount(store, id))?.account.guest) return NOT_A_GUEST;
    const free = await checkNewLogin(store, login, id);
    if (!free.ok) return free;
    const secrets = await inTurnOfSender('set', peer, () => passwordFields(password, settings.legacyHashes));
    if ('ok' in secrets) return secrets;
    return editAccount(store, id, ({ account }) =>
      account.guest
        ? { after: { ...account, ...details, ...secrets, login, displayName: undefined, guest: false } }
        : NOT_A_GUEST,
    );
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
  const refusal = await checkPassword(sources.throttles, { login, password: current, peer }, passwordHash);
  if (refusal) return refusal === WRONG_PASSWORD ? WRONG_CURRENT : refusal;
  const secrets = await inTurnOfSender('set', peer, () =>
    passwordFields(password, sources.settings.legacyHashes),
  );
  if ('ok' in secrets) return secrets;
  return editAccount(sources.store, id, ({ account }) =>
    account.passwordHash === passwordHash
      ? { after: { ...account, ...secrets }, signOut: true, spareSession: sessionId }
      : WRONG_CURRENT,
  );
}

export const signOutEverywhere = (
  { store }: AccountSources,
  caller: Caller,
): Promise<Reply<AccountBalance>> =>
  editAccount(store, caller.account.id, ({ account }) => ({ after: account, signOut: true }));

/** Open to an account that has nothing at stake and cannot meet the minimum of a table that it is at (or 1). */
export function refill(
  { store, settings }: AccountSources,
  caller: Caller,
  minBets: number[],
): Promise<Reply<AccountBalance>> {
  const { limits } = settings;
  const needed = Math.min(limits.refillTo, Math.max(1, ...minBets));
  return editAccount(store, caller.account.id, ({ account, chips, staked }) => {
    if (chips >= needed)
      return refuse(
        'refill_not_open',
        `A refill is for those with fewer than ${needed} ${needed === 1 ? 'chip' : 'chips'}.`,
      );
    if (staked > 0) return refuse('refill_not_open', 'You have chips in a hand. Wait for it to end.');
    const retryAfterMs = (nextRefillAt(account, limits)?.getTime() ?? 0) - Date.now();
    if (retryAfterMs > 0) {
      return {
        ...refuse('refill_not_open', `Your next refill opens in ${waitText(retryAfterMs)}.`),
        retryAfterMs,
      };
    }
    return {
      after: { ...account, refilledAt: new Date().toISOString() },
      ifChips: { balance: chips, staked },
      transfer: { amount: limits.refillTo - chips, reason: 'refill' },
    };
  });
}
