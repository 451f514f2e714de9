// What is limited, and how. The numbers that an operator can change are in base/limits.ts, and a socket's own limits
// are in connection-counts.ts and message-rate.ts.
import { refuse } from '@baize/rules';
import type { Limits } from '../base/limits.js';
import type { Store } from '../redis/store.js';
import { Line } from './line.js';
import { TOO_MANY_WAITING } from './message-rate.js';
import { MAX_WAIT_MS, Throttle, type ThrottleOptions } from './throttle.js';

/** From all addresses together, a login takes this many times the wrong passwords that it takes from one. */
const ADDRESSES_WORTH = 5;
const GUESSING_SECONDS = 300;
const HOUR_SECONDS = 3600;
/** Enough for a slip or two at a password, or for those who take turns at one computer. */
const FEW = 3;

const CROWDED = {
  ...refuse('rate_limited.crowded', 'Too many are logging in at once. Try again.'),
  retryAfterMs: 2000,
};
const TOO_MUCH_HISTORY = {
  ...refuse('rate_limited.history', 'You are asking for too much history at once. Try again.'),
  retryAfterMs: 1000,
};
const wrongPasswords: ThrottleOptions['refusal'] = ({ seconds, minutes }) =>
  seconds > 90
    ? refuse(
        'rate_limited.passwords_minutes',
        'Too many wrong passwords. Try again in {minutes, plural, one {a minute} other {# minutes}}.',
        { minutes },
      )
    : refuse(
        'rate_limited.passwords',
        'Too many wrong passwords. Try again in {seconds, plural, one {a second} other {# seconds}}.',
        { seconds },
      );
const newTables: ThrottleOptions['refusal'] = ({ minutes }) =>
  refuse(
    'limit_reached.new_tables',
    'Too many new tables from your address. Try again in {minutes, plural, one {a minute} other {# minutes}}.',
    { minutes },
  );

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
  return {
    requests: new Throttle(null, 'requests', {
      points: limits.requestsPerAddressPerMinute,
      seconds: 60,
      perBrowser: Math.ceil(limits.requestsPerAddressPerMinute / 50),
      refusal: ({ seconds }) =>
        refuse(
          'rate_limited.requests',
          'Too many requests. Try again in {seconds, plural, one {a second} other {# seconds}}.',
          { seconds },
        ),
    }),
    accounts: new Throttle(store, 'accounts', {
      ...thenSteadily(limits.accountsPerAddressPerHour, HOUR_SECONDS),
      perBrowser: FEW,
      refusal: ({ minutes }) =>
        refuse(
          'limit_reached.new_players',
          'Too many new players from your address. Try again in {minutes, plural, one {a minute} other {# minutes}}.',
          { minutes },
        ),
    }),
    tables: new Throttle(store, 'tables', {
      ...thenSteadily(limits.tablesPerAddressPerHour, HOUR_SECONDS),
      refusal: newTables,
    }),
    // Past it nobody waits or is refused: they go by the limits that everyone shares.
    reservedTables: new Throttle(store, 'reserved-tables', {
      points: limits.tablesPerAccount,
      seconds: HOUR_SECONDS,
      gapMs: () => 0,
      refusal: newTables,
    }),
    chat: new Throttle(store, 'chat', {
      points: Math.ceil(limits.chatLinesPerMinute / 6),
      seconds: 10,
      refusal: ({ seconds }) =>
        refuse(
          'rate_limited.chat',
          'You are chatting too fast. Try again in {seconds, plural, one {a second} other {# seconds}}.',
          { seconds },
        ),
    }),
    // Each line goes to the whole field, whose traffic must not grow with its size.
    contestChat: new Throttle(store, 'contest-chat', {
      points: limits.chatLinesPerMinute,
      seconds: 10,
      refusal: ({ seconds }) =>
        refuse(
          'rate_limited.contest_chat',
          'Too many are talking at once. Try again in {seconds, plural, one {a second} other {# seconds}}.',
          { seconds },
        ),
    }),
    passwordsByLoginAndAddress: new Throttle(store, 'login-here', {
      ...thenEverSlower(limits.wrongPasswordsPerLogin),
      refusal: wrongPasswords,
    }),
    passwordsByLogin: new Throttle(store, 'login', {
      ...thenEverSlower(ADDRESSES_WORTH * limits.wrongPasswordsPerLogin),
      refusal: wrongPasswords,
    }),
    passwordsByAddress: new Throttle(store, 'address', {
      ...thenSteadily(limits.wrongPasswordsPerAddress, GUESSING_SECONDS),
      perBrowser: FEW,
      refusal: wrongPasswords,
    }),
    codes: new Throttle(store, 'codes', {
      points: limits.wrongCodes,
      seconds: GUESSING_SECONDS,
      // Not `rate_limited`, which a client would wait out without a word.
      refusal: ({ minutes }) =>
        refuse(
          'limit_reached.codes',
          'Too many wrong codes. Try again in {minutes, plural, one {a minute} other {# minutes}}.',
          { minutes },
        ),
    }),

    // The rest limit how much may wait at once on this node, and not how often it comes.
    codeTries: new Line({ mostWaiting: limits.connectionsPerAddress, refusal: TOO_MANY_WAITING }),
    openings: new Line({ mostWaiting: 64, refusal: TOO_MANY_WAITING }),
    repeatedLogIns: new Line({ mostWaiting: 100, refusal: CROWDED }),
    workOnLogin: new Line({ mostWaiting: 100, refusal: CROWDED }),
    // Hashing a password is slow on purpose, so one person's hashes must not crowd out everybody else's.
    hashes: new Line({ mostWaiting: 1000, mostKeys: 1000, refusal: CROWDED }),
    // Hand records travel by the hundred on the connection that commits use, so a burst would hold up every table.
    // The line is long enough for a whole class to open its profiles together.
    historyReads: new Line({
      mostWaiting: 250,
      atOnce: 2,
      refusal: TOO_MUCH_HISTORY,
    }),
    // An export of all one's hands can take seconds, so it has a line in which no page waits.
    exports: new Line({ mostWaiting: 4, atOnce: 2, refusal: TOO_MUCH_HISTORY }),
  };
}
