import { isDeepStrictEqual } from 'node:util';
import type { Happening, Reply } from '@baize/protocol';
import type { Store } from '../redis/store.js';
import type { AccountBalance, StoredAccount } from './account.js';
import { changeAccounts } from './change.js';
import { editAccount, readAccounts } from './directory.js';
import { withNotices } from './happenings.js';

const ACCOUNTS_PER_STEP = 100;

/** Tells accounts of something that changed nothing in them. It is not repeated to one that has yet to read it. */
export async function notify(store: Store, accountIds: string[], happening: Happening): Promise<void> {
  const knows = ({ notices = [] }: StoredAccount) =>
    notices.some(
      ({ kind, params }) => kind === happening.kind && isDeepStrictEqual(params, happening.params),
    );
  const told = (account: StoredAccount) => (knows(account) ? account : withNotices(account, [happening]));
  const ids = [...new Set(accountIds)];
  for (let start = 0; start < ids.length; start += ACCOUNTS_PER_STEP) {
    const players = await readAccounts(store, ids.slice(start, start + ACCOUNTS_PER_STEP));
    const accounts = players.flatMap((player) => (player && !knows(player.account) ? player.account : []));
    if (accounts.length === 0) continue;
    const results = await changeAccounts(
      store,
      accounts.map((before) => ({ before, after: told(before) })),
    );
    for (const { id } of accounts.filter((_, at) => results[at]?.outcome === 'stale'))
      await editAccount(store, id, ({ account }) => ({ after: told(account) }));
  }
}

export const dismissNotices = (
  store: Store,
  accountId: string,
  ids: string[],
): Promise<Reply<AccountBalance>> =>
  editAccount(store, accountId, ({ account }) => ({
    after: { ...account, notices: (account.notices ?? []).filter(({ id }) => !ids.includes(id)) },
    byOwner: true,
  }));
