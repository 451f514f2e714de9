import type { Limits } from '../base/limits.js';
import { refusalOfGuess as refusalOf } from '../limits/code-guesses.js';
import { createThrottles, type Throttles } from '../limits/table.js';
import type { Store } from '../redis/store.js';

const made = new WeakMap<Store, Throttles>();

export function refusalOfGuess(
  store: Store,
  limits: Limits,
  code: string,
  asker: { accountId: string | null; address: string },
) {
  const throttles = made.get(store) ?? createThrottles(store, limits);
  made.set(store, throttles);
  return refusalOf({ store, throttles }, code, asker);
}
