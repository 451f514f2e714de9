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
  const waiting = [...new Set(accountIds)];
  while (waiting.length > 0) {
    const players = await readAccounts(store, waiting.splice(0, ACCOUNTS_PER_STEP));
    const accounts = players.flatMap((player) => (player && !knows(player.account) ? player.account : []));
    if (accounts.length === 0) continue;
    const results = await changeAccounts(
      store,
      accounts.map((before) => ({ before, after: withNotices(before, [happening]) })),
    );
    waiting.push(...accounts.filter((_, at) => results[at]?.outcome === 'stale').map(({ id }) => id));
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
