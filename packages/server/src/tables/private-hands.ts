import type { HandRecord } from '@baize/rules';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';

const REFILE_HANDS = loadScript('refile-hands');
const HANDS_PER_STEP = 200;

/** An account's hands at private tables are indexed apart, so that what is public is read without meeting them. */
export const privateScopeOf = (accountId: string): string => `${accountId}.private`;

/** For data in which private hands were indexed and counted with the rest. Winnings stay as they are. */
export async function separatePrivateHands(store: Store): Promise<void> {
  for (let start = 0; ; start += HANDS_PER_STEP) {
    const items = await store.read((redis, keys) =>
      redis.lrange(keys.handQueue, start, start + HANDS_PER_STEP - 1),
    );
    if (items.length === 0) return;
    const handIds = items.map((item) => item.split(/[: ]/)[1] ?? '');
    const records = await store.read((redis, keys) => redis.hmget(keys.hands, ...handIds));
    const moves = items.flatMap((before, at) => {
      const record = JSON.parse(records[at] ?? 'null') as HandRecord | null;
      const [entry, ...scopes] = before.split(' ');
      const players = record?.private
        ? record.players.filter(({ playerId }) => scopes.includes(playerId))
        : [];
      if (players.length === 0) return [];
      const ids = players.map(({ playerId }) => playerId);
      return {
        index: `${start + at}`,
        before,
        after: [entry, ...scopes.map((scope) => (ids.includes(scope) ? privateScopeOf(scope) : scope))].join(
          ' ',
        ),
        members: ids.map((id) => [`${id}:${entry}`, `${privateScopeOf(id)}:${entry}`]),
        outcomes: players.flatMap(({ playerId, outcome }) => (outcome ? `${playerId}:${outcome}` : [])),
      };
    });
    if (moves.length > 0) await store.run(REFILE_HANDS, [JSON.stringify(moves)]);
  }
}
