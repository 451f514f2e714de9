import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import pLimit from 'p-limit';
import { KeyedQueue } from '../../base/keyed-queue.js';

const AT_ONCE = 2;
/** A whole class can open its profiles together. */
const MAX_WAITING_PER_ADDRESS = 250;

const BUSY: Failure = {
  ...refuse('rate_limited', 'Your address is asking for too much history at once. Try again.'),
  retryAfterMs: 1000,
};

/**
 * For requests that read hand records by the hundred. Those travel on the connection that commits use, so a burst
 * of them would hold up every table. They go a few at a time, and addresses take turns.
 */
export function createHistoryReadLimiter() {
  const inTurn = pLimit(AT_ONCE);
  const lines = new KeyedQueue(MAX_WAITING_PER_ADDRESS);
  return <Result>(address: string, read: () => Promise<Result>): Promise<Result | Failure> =>
    lines.join(address, () => inTurn(read)) ?? Promise.resolve(BUSY);
}
