import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import pLimit from 'p-limit';
import { KeyedQueue } from '../../base/keyed-queue.js';
import type { Visitor } from './handling.js';

const AT_ONCE = 2;
/** A whole class can open its profiles together. */
const MAX_WAITING = 250;

const BUSY: Failure = {
  ...refuse('rate_limited', 'You are asking for too much history at once. Try again.'),
  retryAfterMs: 1000,
};

/**
 * For requests that read hand records by the hundred. Those travel on the connection that commits use, so a burst
 * of them would hold up every table. They go a few at a time, and accounts take turns, as do the
 * addresses of those without one.
 */
export function createHistoryReadLimiter() {
  const inTurn = pLimit(AT_ONCE);
  const lines = new KeyedQueue(MAX_WAITING);
  return <Result>({ caller, address }: Visitor, read: () => Promise<Result>): Promise<Result | Failure> =>
    lines.join(caller?.account.id ?? address, () => inTurn(read)) ?? Promise.resolve(BUSY);
}
