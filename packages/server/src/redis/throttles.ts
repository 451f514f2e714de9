import type { Limits } from '../base/limits.js';
import type { Store } from './store.js';
import { Throttle } from './throttle.js';

/** From all addresses together, a login takes this many times the wrong passwords that it takes from one. */
const ADDRESSES_WORTH = 5;
const GUESSING_SECONDS = 300;
const HOUR_SECONDS = 3600;

const tooFast = (message: string) => ({ code: 'rate_limited', message }) as const;
const tooMany = (message: string) => ({ code: 'limit_reached', message }) as const;

/** Past the allowance, those who share it go on at its average rate. */
const thenSteadily = (points: number, seconds: number) => ({
  points,
  seconds,
  gapMs: () => (1000 * seconds) / points,
});

/** Past the allowance, each wrong guess makes the next try wait longer. A few typed for a joke cost the owner little. */
const thenEverSlower = (points: number) => ({
  points,
  seconds: GUESSING_SECONDS,
  gapMs: (excess: number) => Math.min(100 * excess, 5000),
});

export type Throttles = ReturnType<typeof createThrottles>;

export function createThrottles(store: Store, limits: Limits) {
  const refusal = tooFast('Too many wrong passwords.');
  return {
    requests: new Throttle(null, 'requests', {
      points: limits.requestsPerAddressPerMinute,
      seconds: 60,
      refusal: tooFast('Too many requests.'),
    }),
    accounts: new Throttle(store, 'accounts', {
      ...thenSteadily(limits.accountsPerAddressPerHour, HOUR_SECONDS),
      refusal: tooMany('Too many new players from your address.'),
    }),
    tables: new Throttle(store, 'tables', {
      ...thenSteadily(limits.tablesPerAddressPerHour, HOUR_SECONDS),
      refusal: tooMany('Too many new tables from your address.'),
    }),
    chat: new Throttle(store, 'chat', {
      points: Math.ceil(limits.chatLinesPerMinute / 6),
      seconds: 10,
      refusal: tooFast('You are chatting too fast.'),
    }),
    passwordsByLoginAndAddress: new Throttle(store, 'login-here', {
      ...thenEverSlower(limits.wrongPasswordsPerLogin),
      refusal,
    }),
    passwordsByLogin: new Throttle(store, 'login', {
      ...thenEverSlower(ADDRESSES_WORTH * limits.wrongPasswordsPerLogin),
      refusal,
    }),
    passwordsByAddress: new Throttle(store, 'address', {
      ...thenSteadily(limits.wrongPasswordsPerAddress, GUESSING_SECONDS),
      refusal,
    }),
  };
}
