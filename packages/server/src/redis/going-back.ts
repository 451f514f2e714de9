// After a restore, or when Redis has lost writes, a table may hold a seed that has since been published. Such a table is
// marked in its version. Its next commit stops its hand and drops its seeds, and that commit's version has no mark.
import type { Log } from '../base/log.js';
import { repeat, reportTo } from '../base/periodic.js';
import { loadScript } from './script.js';
import type { Store } from './store.js';

const GO_BACK = loadScript('go-back');
const LOOK_EVERY_MS = 1000;

export const hasGoneBack = (version: string): boolean => version.includes('.back-');

export const markRestored = (store: Store): Promise<void> => store.run(GO_BACK, []);

/** For a loss that no running node saw. `writtenAtMs` is the time of a write that Redis no longer has. */
export const markLostWrites = (store: Store, writtenAtMs: number): Promise<void> =>
  store.run(GO_BACK, [writtenAtMs]);

/** Tells the operator of each loss that is found from now on, by whichever node. Gives what stops it. */
export async function watchForLostWrites(store: Store, log: Log): Promise<() => void> {
  const read = async () => Number(await store.read((redis, keys) => redis.hget(keys.meta, 'lostWritesAt')));
  let toldOf = await read();
  async function look(): Promise<void> {
    const latest = await read();
    if (latest <= toldOf) return;
    toldOf = latest;
    log.warn(
      'Redis has lost writes that it had acknowledged. Hands in play were stopped and refunded, and every table has a new seed.',
    );
  }
  return repeat(() => LOOK_EVERY_MS, look, reportTo(log, 'look for lost writes'));
}
