import type { Limits } from '../base/limits.js';
import type { Store } from './store.js';
import { MAX_WAIT_MS, Throttle } from './throttle.js';

/** From all addresses together, a login takes this many times the wrong passwords that it takes from one. */
const ADDRESSES_WORTH = 5;
const GUESSING_SECONDS = 300;
const HOUR_SECONDS = 3600;
/** Enough for a slip or two at a password, or for those who take turns at one computer. */
const FEW = 3;

const tooFast = (message: string) => ({ code: 'rate_limited', message }) as const;
const tooMany = (message: string) => ({ code: 'limit_reached', message }) as const;

/**
 * Past the allowance, those who share it go ever more slowly, down to its average rate once it has been used twice over.
 * So a class that comes after a flood is hardly held up, and a flood that goes on is.
 */
const thenSteadily = (points: number, seconds: number) => ({
  points,
  seconds,
  gapMs: (excess: number) => ((1000 * seconds) / points) * Math.min(1, excess / points),
});

/**
 * Past the allowance, each wrong guess makes the next try wait longer. A few typed for a joke cost the owner little, and
 * the line always has room for the owner behind one guess.
 */
const thenEverSlower = (points: number) => ({
  points,
  seconds: GUESSING_SECONDS,
  gapMs: (excess: number) => Math.min(100 * excess, MAX_WAIT_MS / 2),
  perBrowser: FEW,
});

export type Throttles = ReturnType<typeof createThrottles>;

export function createThrottles(store: Store, limits: Limits) {
  const refusal = tooFast('Too many wrong passwords.');
  return {
    requests: new Throttle(null, 'requests', {
      points: limits.requestsPerAddressPerMinute,
      seconds: 60,
      perBrowser: Math.ceil(limits.requestsPerAddressPerMinute / 50),
      refusal: tooFast('Too many requests.'),
    }),
    accounts: new Throttle(store, 'accounts', {
      ...thenSteadily(limits.accountsPerAddressPerHour, HOUR_SECONDS),
      perBrowser: FEW,
      refusal: tooMany('Too many new players from your address.'),
    }),
    tables: new Throttle(store, 'tables', {
      ...thenSteadily(limits.tablesPerAddressPerHour, HOUR_SECONDS),
      refusal: tooMany('Too many new tables from your address.'),
    }),
    // Past it nobody waits or is refused: they go by the limits that everyone shares.
    reservedTables: new Throttle(store, 'reserved-tables', {
      points: limits.tablesPerAccount,
      seconds: HOUR_SECONDS,
      gapMs: () => 0,
      refusal: tooMany('Too many new tables.'),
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
      perBrowser: FEW,
      refusal,
    }),
  };
}
