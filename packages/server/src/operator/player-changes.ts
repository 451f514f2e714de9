import { foldLogin } from '@baize/players-dat';
import { fields as rules } from '@baize/protocol';
import { isBlankName, isReservedName, itemAt, MAX_CHIPS } from '@baize/rules';
import { z } from 'zod';
import { newAccount, type StoredAccount } from '../accounts/account.js';
import { changeAccounts } from '../accounts/change.js';
import { type AccountWithStakes, type Edit, editAccount } from '../accounts/directory.js';
import { passwordFields } from '../accounts/passwords.js';
import { leaveAllTables } from '../tables/stored-commands.js';
import { type PlayerReport, reportOf, requirePlayer } from './player-report.js';
import type { OperatorContext } from './context.js';

export type Details = Partial<Pick<StoredAccount, 'name' | 'email' | 'birthdate'>>;

export interface NewPassword {
  password: string;
  legacyHashes: boolean;
}

function checked<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = itemAt(result.error.issues, 0);
  throw new Error(`The ${path.join('.') || what} ${message}.`);
}

function checkedDetails(given: Details): Details {
  const fields = Object.entries(checked(z.object(rules.details), given, 'details'));
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

const hashed = ({ password, legacyHashes }: NewPassword) =>
  passwordFields(checked(rules.newPassword, password, 'password'), legacyHashes);

async function change(
  room: OperatorContext,
  login: string,
  decide: (player: AccountWithStakes) => Edit,
): Promise<StoredAccount> {
  const { account } = await requirePlayer(room, login);
  const reply = await editAccount(room.store, account.id, decide);
  if (!reply.ok) throw new Error(reply.message);
  return reply.account;
}

async function changeAndReport(
  room: OperatorContext,
  login: string,
  decide: (player: AccountWithStakes) => Edit,
): Promise<PlayerReport> {
  await change(room, login, decide);
  return reportOf(await requirePlayer(room, login));
}

export async function addPlayer(
  room: OperatorContext,
  login: string,
  chips: number,
  password: NewPassword,
  given: Details,
) {
  const fields = { login: checked(rules.newLogin, login, 'login'), ...checkedDetails(given) };
  if (isBlankName(login) || isReservedName(login))
    throw new Error(`The login "${login}" could be taken for the dealer, the house or "You".`);
  const after = newAccount({ ...fields, ...(await hashed(password)) });
  const transfer = { amount: chips, reason: 'grant' };
  const result = itemAt(await changeAccounts(room.store, [{ before: null, after, transfer }]), 0);
  if (result.outcome === 'lookalike')
    throw new Error(`The login "${login}" looks too like one that is taken.`);
  if (result.outcome !== 'done') throw new Error(`The login "${login}" is taken.`);
  return reportOf({ account: after, chips: result.chips, staked: 0 });
}

/** `chips` becomes the balance, by a correction of the difference. */
export function editPlayer(
  room: OperatorContext,
  login: string,
  given: Details,
  chips?: number,
): Promise<PlayerReport> {
  const fields = checkedDetails(given);
  return changeAndReport(room, login, ({ account, chips: balance, staked }) => ({
    after: { ...account, ...fields },
    ...(chips !== undefined && {
      transfer: { amount: chips - balance, reason: 'correction' },
      ifChips: { balance, staked },
    }),
  }));
}

/** A negative amount takes chips back. */
export function grantChips(room: OperatorContext, login: string, amount: number): Promise<PlayerReport> {
  return changeAndReport(room, login, ({ account, chips, staked }) => {
    if (chips + amount < 0) throw new Error(`${account.login} has only ${chips} chips.`);
    if (chips + staked + amount > MAX_CHIPS && amount > 0) {
      throw new Error(`No account may hold more than ${MAX_CHIPS.toLocaleString('en')} chips.`);
    }
    return { after: account, transfer: { amount, reason: 'grant' }, ifChips: { balance: chips, staked } };
  });
}

export async function resetPassword(
  room: OperatorContext,
  login: string,
  password: NewPassword,
): Promise<PlayerReport> {
  const fields = await hashed(password);
  return changeAndReport(room, login, ({ account }) => {
    if (account.guest) throw new Error(`${account.login} is a guest, and guests have no password.`);
    return { after: { ...account, ...fields }, signOut: true };
  });
}

export async function setBanned(
  room: OperatorContext,
  login: string,
  banned: boolean,
): Promise<PlayerReport> {
  const account = await change(room, login, (player) => ({
    after: { ...player.account, banned },
    signOut: banned,
  }));
  if (banned) await leaveAllTables(room.store, account.id);
  return reportOf(await requirePlayer(room, login));
}

/** The balance returns to the house. Stakes stay in their pots, and whatever they win goes to the house too. */
export async function removePlayer(room: OperatorContext, login: string): Promise<PlayerReport> {
  const player = await requirePlayer(room, login);
  const { id, guest } = player.account;
  // Marked first: if the command dies in between, a mark beside a living account does nothing.
  if (!guest) await room.store.write([['ZADD', room.store.keys.removed, Date.now(), foldLogin(login)]]);
  await change(room, login, () => ({ after: null }));
  await leaveAllTables(room.store, id);
  return reportOf(player);
}
