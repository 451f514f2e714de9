// After a restore, or when Redis has lost writes, a table may hold a seed that has since been published. Such a table is
// marked in its version. Its next commit stops its hand and drops its seeds, and that commit's version has no mark.
import { loadScript } from './script.js';
import type { Store } from './store.js';

const GO_BACK = loadScript('go-back');

export const hasGoneBack = (version: string): boolean => version.includes('.back-');

export const markRestored = (store: Store): Promise<void> => store.run(GO_BACK, []);

/** For a loss that no running node saw. `writtenAtMs` is the time of a write that Redis no longer has. */
export const markLostWrites = (store: Store, writtenAtMs: number): Promise<void> =>
  store.run(GO_BACK, [writtenAtMs]);
