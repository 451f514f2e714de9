import { inPairs } from '../redis/reader.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';

const FILL_WEALTH = loadScript('fill-wealth');
const ACCOUNTS_PER_STEP = 100;

/** Makes the chips board, for data from before it was kept apart from the balances. It is safe to repeat. */
export async function fillWealth(store: Store): Promise<void> {
  let cursor = '0';
  do {
    const [next, found] = await store.read((redis, keys) =>
      redis.zscan(keys.balances, cursor, 'COUNT', ACCOUNTS_PER_STEP),
    );
    await store.run(
      FILL_WEALTH,
      inPairs(found).map(([id]) => id),
    );
    cursor = next;
  } while (cursor !== '0');
}
