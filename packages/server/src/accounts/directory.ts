import { itemAt, refuse } from '@baize/rules';
import type { Failure, Reply } from '@baize/protocol';
import { loadScript } from '../store/script.js';
import { type Store, StoreError, UNAVAILABLE } from '../store/store.js';
import { foldLogin, type Holder, type StoredAccount } from './account.js';
import { type AccountChange, changeAccounts } from './change.js';

const READ_ACCOUNTS = loadScript('read-accounts');
const MAX_ATTEMPTS = 40;

export const NO_SUCH_PLAYER = refuse('no_such_player', 'There is no such player.');
export const LOGIN_TAKEN = refuse('login_taken', 'That login is taken.');

export interface Books extends Holder {
  /** Chips in unfinished hands. */
  staked: number;
}

export async function readAccounts(store: Store, ids: string[]): Promise<(Books | null)[]> {
  const rows = await store.run<([string, number, number] | [])[]>(READ_ACCOUNTS, ids);
  return rows.map((row) =>
    row.length === 0 ? null : { account: JSON.parse(row[0]) as StoredAccount, chips: row[1], staked: row[2] },
  );
}

export const readAccount = async (store: Store, id: string): Promise<Books | null> =>
  (await readAccounts(store, [id]))[0] ?? null;

export async function findAccount(store: Store, login: string): Promise<Books | null> {
  const id = await store.read((redis, keys) => redis.hget(keys.logins, foldLogin(login)));
  return id === null ? null : readAccount(store, id);
}

export type Edit = Omit<AccountChange, 'before'>;

/** Changes an account as `decide` says. If it changes meanwhile, `decide` is asked again. */
export async function editAccount(
  store: Store,
  id: string,
  decide: (books: Books) => Edit | Failure,
): Promise<Reply<Holder>> {
  for (let attempt = 0; attempt < MAX_ATTEMPTS; attempt++) {
    const books = await readAccount(store, id);
    if (!books) return NO_SUCH_PLAYER;
    const edit = decide(books);
    if ('ok' in edit) return edit;
    const { outcome, chips } = itemAt(await changeAccounts(store, [{ ...edit, before: books.account }]), 0);
    if (outcome === 'loginTaken') return LOGIN_TAKEN;
    if (outcome !== 'stale') return { ok: true, account: edit.after ?? books.account, chips };
  }
  throw new StoreError(UNAVAILABLE, 'an account keeps changing');
}
