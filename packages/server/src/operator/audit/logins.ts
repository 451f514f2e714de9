import { foldLogin } from '@baize/players-dat';
import type { StoredAccount } from '../../accounts/account.js';
import { readAccounts } from '../../accounts/directory.js';
import { inPairs } from '../../redis/reader.js';
import type { Store } from '../../redis/store.js';

/** Names the logins that several accounts have. Only one of those can log in, and players.dat has one row for them. */
export async function findSharedLogins(store: Store): Promise<string[]> {
  const owners = new Map<string, Set<string>>();
  await store.read(async (redis, keys) => {
    for await (const page of redis.hscanStream(keys.accounts, { count: 500 }) as AsyncIterable<string[]>) {
      for (const [id, json] of inPairs(page)) {
        const login = foldLogin((JSON.parse(json) as StoredAccount).login);
        owners.set(login, (owners.get(login) ?? new Set<string>()).add(id));
      }
    }
  });
  const problems: string[] = [];
  for (const [login, ids] of owners) {
    if (ids.size === 1) continue;
    // A login can change hands during the scan, so these are read again at one moment.
    const names = (await readAccounts(store, [...ids])).flatMap((found) =>
      found && foldLogin(found.account.login) === login ? `${found.account.login} (${found.account.id})` : [],
    );
    if (names.length > 1)
      problems.push(`${names.length} accounts have one login: ${names.sort().join(', ')}.`);
  }
  return problems;
}
