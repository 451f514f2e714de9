import { foldLogin } from '@baize/players-dat';
import { foldSpelling, itemAt, refuse } from '@baize/rules';
import type { Failure, Reply } from '@baize/protocol';
import { lookalikePrefixes } from '../redis/lookalikes.js';
import { loadScript } from '../redis/script.js';
import { StoreError } from '../base/failures.js';
import { type Store, UNAVAILABLE } from '../redis/store.js';
import { type AccountBalance, type StoredAccount } from './account.js';
import { type AccountChange, changeAccounts, type ChangeResult } from './change.js';

const READ_ACCOUNTS = loadScript('read-accounts');
const MAX_ATTEMPTS = 40;

export const NO_SUCH_PLAYER = refuse('no_such_player.account', 'There is no such player.');
export const LOGIN_TAKEN = refuse('login_taken', 'That login is taken.');
export const LOGIN_LOOKS_TAKEN = refuse(
  'login_taken.lookalike',
  'That login looks too like one that is taken.',
);

/** Why a change was refused, if it was for its login. */
export const loginRefusalOf = ({ outcome }: ChangeResult): Failure | null =>
  outcome === 'loginTaken' ? LOGIN_TAKEN : outcome === 'lookalike' ? LOGIN_LOOKS_TAKEN : null;

export interface AccountWithStakes extends AccountBalance {
  /** Chips in unfinished hands. */
  staked: number;
}

export async function readAccounts(store: Store, ids: string[]): Promise<(AccountWithStakes | null)[]> {
  const rows = await store.run<([string, number, number] | [])[]>(READ_ACCOUNTS, ids);
  return rows.map((row) =>
    row.length === 0 ? null : { account: JSON.parse(row[0]) as StoredAccount, chips: row[1], staked: row[2] },
  );
}

export const readAccount = async (store: Store, id: string): Promise<AccountWithStakes | null> =>
  (await readAccounts(store, [id]))[0] ?? null;

/** The accounts whose logins look like any of these names. */
export async function findLookalikes(store: Store, names: string[]): Promise<AccountWithStakes[]> {
  const prefixes = [...new Set(names.flatMap(lookalikePrefixes))];
  const members = await store.read((redis, keys) =>
    Promise.all(prefixes.map((prefix) => redis.zrangebylex(keys.lookalikes, `[${prefix}:`, `(${prefix};`))),
  );
  const ids = new Set(members.flat().map((member) => member.slice(member.indexOf(':') + 1)));
  return ids.size === 0 ? [] : (await readAccounts(store, [...ids])).filter((player) => player !== null);
}

/**
 * The account with this login or else, if there is just one, with another spelling of it. A players file may hold
 * both Straße and STRASSE, and each then answers to its own spelling.
 */
export async function findAccount(store: Store, login: string): Promise<AccountWithStakes | null> {
  const id = await store.read((redis, keys) => redis.hget(keys.logins, foldLogin(login)));
  if (id !== null) return readAccount(store, id);
  const [match = null, another] = (await findLookalikes(store, [login])).filter(
    ({ account }) => foldSpelling(account.login) === foldSpelling(login),
  );
  return another ? null : match;
}

export type Edit = Omit<AccountChange, 'before'>;

/** Changes an account as `decide` says. If it changes meanwhile, `decide` is asked again. */
export async function editAccount(
  store: Store,
  id: string,
  decide: (player: AccountWithStakes) => Edit | Failure,
): Promise<Reply<AccountBalance>> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const player = await readAccount(store, id);
    if (!player) return NO_SUCH_PLAYER;
    const edit = decide(player);
    if ('ok' in edit) return edit;
    const result = itemAt(await changeAccounts(store, [{ ...edit, before: player.account }]), 0);
    if (result.outcome === 'stale') continue;
    return loginRefusalOf(result) ?? { ok: true, account: edit.after ?? player.account, chips: result.chips };
  }
  throw new StoreError(UNAVAILABLE, 'an account keeps changing');
}
