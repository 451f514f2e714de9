import { foldLogin, type PlayerRow } from '@baize/players-dat';
import { MAX_CHIPS } from '@baize/rules';
import { newAccount, type StoredAccount } from '../accounts/account.js';
import { type AccountChange, changeAccounts } from '../accounts/change.js';
import { type AccountWithStakes, readAccounts } from '../accounts/directory.js';
import { localDay } from '../base/local-day.js';
import type { Store } from '../redis/store.js';
import type { RowChange } from './merge.js';

/** Redis serves nobody else while it reads or changes a batch. */
export const BATCH_ACCOUNTS = 250;

export type Progress = (done: number, total: number) => void;

const middayOf = (day: string) => (day === '' ? null : new Date(`${day}T12:00`).toISOString());

export const rowOf = ({ account, chips, staked }: AccountWithStakes): PlayerRow => ({
  login: account.login,
  hash: account.fileHash,
  chips: Math.min(chips + staked, MAX_CHIPS),
  name: account.name,
  email: account.email,
  birthdate: account.birthdate,
  // The old programs wrote the day of a log-in by the machine's own clock.
  lastLogin: account.lastLoginAt === null ? '' : localDay(new Date(account.lastLoginAt)),
});

export function creationOf(row: PlayerRow, extra?: Partial<StoredAccount>): AccountChange {
  const { login, hash, name = '', email = '', birthdate = '', lastLogin = '' } = row;
  const fields = { login, passwordHash: hash, fileHash: hash, name, email, birthdate };
  const after = newAccount({ ...fields, lastLoginAt: middayOf(lastLogin), ...extra });
  return { before: null, after, transfer: { amount: row.chips, reason: 'import' }, allowLookalike: true };
}

export function correctionOf(
  before: StoredAccount,
  change: RowChange,
  extra?: Partial<StoredAccount>,
): AccountChange {
  const { lastLogin, ...details } = change.details;
  const after = { ...before, ...details, ...extra };
  if (lastLogin !== undefined) after.lastLoginAt = middayOf(lastLogin);
  if (change.hash !== undefined) after.passwordHash = after.fileHash = change.hash;
  const transfer = { amount: change.chipsDelta, reason: 'correction' };
  return { before, after, transfer, signOut: change.hash !== undefined };
}

/** Applies changes a batch at a time, and gives those that Redis refused because the account had moved on. */
export async function applyChanges(
  store: Store,
  changes: AccountChange[],
  progress?: Progress,
): Promise<AccountChange[]> {
  const refused: AccountChange[] = [];
  for (let start = 0; start < changes.length; start += BATCH_ACCOUNTS) {
    const batch = changes.slice(start, start + BATCH_ACCOUNTS);
    const results = await changeAccounts(store, batch);
    refused.push(...batch.filter((_, index) => results[index]?.outcome !== 'done'));
    progress?.(start + batch.length, changes.length);
  }
  return refused;
}

/** Every account, guests too, by folded login. One that changes meanwhile is seen before or after the change. */
export async function readEveryAccount(
  store: Store,
  progress?: Progress,
): Promise<Map<string, AccountWithStakes>> {
  const accounts = new Map<string, AccountWithStakes>();
  const total = await store.read((redis, keys) => redis.hlen(keys.logins));
  let cursor = '0';
  do {
    const [next, pairs] = await store.read((redis, keys) =>
      redis.hscan(keys.logins, cursor, 'COUNT', BATCH_ACCOUNTS),
    );
    const ids = pairs.filter((_, index) => index % 2 === 1);
    for (const player of await readAccounts(store, ids)) {
      if (player) accounts.set(foldLogin(player.account.login), player);
    }
    progress?.(Math.min(accounts.size, total), total);
    cursor = next;
  } while (cursor !== '0');
  return accounts;
}

export const hasRegisteredAccounts = (store: Store): Promise<boolean> =>
  store.read(async (redis, keys) => {
    const [all, guests] = await Promise.all([redis.hlen(keys.logins), redis.zcard(keys.guests)]);
    return all > guests;
  });

export const readEpoch = async (store: Store): Promise<string> =>
  (await store.read((redis, keys) => redis.hget(keys.meta, 'epoch'))) ?? '';
