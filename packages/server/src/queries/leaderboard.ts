import type { Leaderboard, Standing } from '@baize/protocol';
import { displayNameOf, type StoredAccount } from '../accounts/account.js';
import type { Store } from '../redis/store.js';

const PLACES = 10;
/** Read beyond the last place, to stand in for banned accounts. */
const SPARE = 10;

async function readStandings(store: Store, key: string): Promise<Standing[]> {
  const flat = (
    await store.read((redis) => redis.zrevrange(key, 0, PLACES + SPARE - 1, 'WITHSCORES'))
  ).flat();
  const ids = flat.filter((_, index) => index % 2 === 0);
  if (ids.length === 0) return [];
  const accounts = await store.read((redis, keys) => redis.hmget(keys.accounts, ...ids));
  return accounts
    .flatMap((json, index) => {
      const account = json ? (JSON.parse(json) as StoredAccount) : null;
      const amount = Number(flat[2 * index + 1]);
      return account && !account.banned
        ? [{ playerId: account.id, login: account.login, displayName: displayNameOf(account), amount }]
        : [];
    })
    .slice(0, PLACES);
}

export async function readLeaderboard(store: Store): Promise<Leaderboard> {
  const [chips, winnings] = await Promise.all([
    readStandings(store, store.keys.balances),
    readStandings(store, store.keys.winnings),
  ]);
  return { chips, winnings };
}
