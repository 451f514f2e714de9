import { foldLogin } from '@baize/players-dat';
import { itemAt, refuse } from '@baize/rules';
import type { Failure, Reply } from '@baize/protocol';
import { loadScript } from '../redis/script.js';
import { StoreError } from '../base/failures.js';
import { type Store, UNAVAILABLE } from '../redis/store.js';
import { type AccountBalance, type StoredAccount } from './account.js';
import { type AccountChange, changeAccounts } from './change.js';

const READ_ACCOUNTS = loadScript('read-accounts');
const MAX_ATTEMPTS = 40;

export const NO_SUCH_PLAYER = refuse('no_such_player', 'There is no such player.');
export const LOGIN_TAKEN = refuse('login_taken', 'That login is taken.');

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

export async function findAccount(store: Store, login: string): Promise<AccountWithStakes | null> {
  const id = await store.read((redis, keys) => redis.hget(keys.logins, foldLogin(login)));
  return id === null ? null : readAccount(store, id);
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
    const { outcome, chips } = itemAt(await changeAccounts(store, [{ ...edit, before: player.account }]), 0);
    if (outcome === 'loginTaken') return LOGIN_TAKEN;
    if (outcome !== 'stale') return { ok: true, account: edit.after ?? player.account, chips };
  }
  throw new StoreError(UNAVAILABLE, 'an account keeps changing');
}
