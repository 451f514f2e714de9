import { readStamp } from '../redis/room-clock.js';
import type { Store } from '../redis/store.js';
import { BATCH_ACCOUNTS } from './account-rows.js';

/** Stamps can run a little ahead of Redis's clock, so each read goes back over the end of the last. */
const OVERLAP_US = 100_000;

/** Follows the ids of the accounts that change. It takes nothing out of Redis, so any number of files can follow. */
export class ChangeFeed {
  #seen = new Map<string, string>();

  private constructor(
    private readonly store: Store,
    private last: { redisUs: number; localMs: number },
  ) {}

  static async fromNow(store: Store): Promise<ChangeFeed> {
    return new ChangeFeed(store, await ChangeFeed.#now(store));
  }

  static async #now(store: Store) {
    const localMs = performance.now();
    return { redisUs: await readStamp(store), localMs };
  }

  /** Hands over what has changed, in batches, oldest first. After a failure the same changes come again. */
  async read(handle: (ids: string[]) => Promise<void>): Promise<void> {
    const now = await ChangeFeed.#now(this.store);
    // After a restore or a failover to a clock that is behind, new stamps lie before the last read; our own clock says how far.
    const elapsedUs = Math.ceil((performance.now() - this.last.localMs) * 1000);
    let from = String(Math.min(this.last.redisUs, now.redisUs - elapsedUs) - OVERLAP_US);
    const until = Math.max(now.redisUs, this.last.redisUs) + OVERLAP_US;
    const seen = new Map<string, string>();
    for (let more = true; more;) {
      const page = await this.store.read((redis, keys) =>
        redis.zrangebyscore(keys.changes, from, until, 'WITHSCORES', 'LIMIT', 0, BATCH_ACCOUNTS),
      );
      const flat = page.flat();
      const ids: string[] = [];
      for (let at = 0; at < flat.length; at += 2) {
        const [id = '', stamp = ''] = [flat[at], flat[at + 1]];
        if ((seen.get(id) ?? this.#seen.get(id)) !== stamp) ids.push(id);
        seen.set(id, stamp);
        from = stamp;
      }
      if (ids.length > 0) await handle(ids);
      more = flat.length === BATCH_ACCOUNTS * 2;
    }
    this.#seen = seen;
    this.last = now;
  }
}
