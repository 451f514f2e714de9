// A command has no server's settings, so the server that started last leaves this one where a command finds it.
import { DEFAULT_LIMITS } from '../../base/limits.js';
import type { Store } from '../../redis/store.js';

export async function noteStartChips(store: Store, chips: number): Promise<void> {
  if ((await readStartChips(store)) !== chips)
    await store.write([['HSET', store.keys.meta, 'startChips', chips]]);
}

export const readStartChips = async (store: Store): Promise<number> =>
  Number(
    (await store.read((redis, keys) => redis.hget(keys.meta, 'startChips'))) ?? DEFAULT_LIMITS.startChips,
  );
