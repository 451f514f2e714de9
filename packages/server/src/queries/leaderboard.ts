import type { Leaderboard, Standing } from '@baize/protocol';
import { displayNameOf, type StoredAccount } from '../accounts/account.js';
import { isRanked } from '../accounts/people-index.js';
import type { Store } from '../redis/store.js';

const PLACES = 10;
/** Banned accounts and bots have no place, so the ranking is read on past them, a page at a time. */
const PAGE = 20;
const MAX_READ = 2000;

export const standingOf = (account: StoredAccount, amount: number): Standing => ({
  playerId: account.id,
  login: account.login,
  displayName: displayNameOf(account),
  amount,
});

async function readStandings(store: Store, key: string): Promise<Standing[]> {
  const standings = new Map<string, Standing>();
  for (let from = 0, size = PAGE; standings.size < PLACES && from < MAX_READ; from += size, size *= 2) {
    const flat = (
      await store.read((redis) => redis.zrevrange(key, from, from + size - 1, 'WITHSCORES'))
    ).flat();
    const ids = flat.filter((_, index) => index % 2 === 0);
    if (ids.length === 0) break;
    const accounts = await store.read((redis, keys) => redis.hmget(keys.accounts, ...ids));
    accounts.forEach((json, index) => {
      const account = json ? (JSON.parse(json) as StoredAccount) : null;
      if (account && isRanked(account))
        standings.set(account.id, standingOf(account, Number(flat[2 * index + 1])));
    });
    if (ids.length < size) break;
  }
  return [...standings.values()].slice(0, PLACES);
}

export async function readLeaderboard(store: Store): Promise<Leaderboard> {
  const [season, chips, winnings] = await Promise.all([
    readStandings(store, store.keys.points),
    readStandings(store, store.keys.wealth),
    readStandings(store, store.keys.winnings),
  ]);
  return { season, chips, winnings };
}
