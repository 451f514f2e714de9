import type { Profile } from '@baize/protocol';
import { displayNameOf } from '../accounts/account.js';
import type { AccountWithStakes } from '../accounts/directory.js';
import type { Store } from '../redis/store.js';
import { handsUnder, readHands } from './history.js';

const CHART_HANDS = 100;

export async function readProfile(
  store: Store,
  { account, chips, staked }: AccountWithStakes,
): Promise<Profile> {
  const { id, login, guest } = account;
  const [hands, [winnings, counts]] = await Promise.all([
    readHands(store, handsUnder(store, id), CHART_HANDS),
    store.read((redis, keys) =>
      Promise.all([
        redis.zscore(keys.winnings, id),
        redis.hmget(keys.outcomes, `${id}:win`, `${id}:lose`, `${id}:draw`),
      ]),
    ),
  ]);
  const [wins = 0, losses = 0, draws = 0] = counts.map(Number);
  const chipHistory = hands
    .filter(({ record }) => record.endedAt >= (account.termStartedAt ?? ''))
    // A hold'em record knows a player's stack, and not their balance.
    .filter(({ record }) => record.game !== 'holdem')
    .reverse()
    .flatMap(({ record }) =>
      record.players
        .filter(({ playerId }) => playerId === id)
        .map(({ endChips }) => ({ at: record.endedAt, chips: endChips })),
    );
  return {
    id,
    login,
    // A ban takes down the name that a guest gave.
    displayName: account.banned ? login : displayNameOf(account),
    guest,
    chips: chips + staked,
    winnings: Number(winnings),
    wins,
    losses,
    draws,
    chipHistory,
  };
}
