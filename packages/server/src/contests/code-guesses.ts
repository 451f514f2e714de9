import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import type { Limits } from '../base/limits.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import { waitText } from '../redis/throttle.js';

const TRY_CODE = loadScript('try-code');
const WINDOW_MS = 5 * 60_000;

/**
 * Comes before every use of a code. Someone who has given too many wrong ones is refused right ones too, or they could
 * go on guessing. Each account has an allowance of its own, and those without one share their address's; but a code
 * that anyone at the address has got right stays open to them, so a guesser cannot shut out a class or its projector.
 */
export async function refusalOfGuess(
  store: Store,
  { wrongCodes }: Limits,
  code: string,
  { accountId, address }: { accountId: string | null; address: string },
): Promise<Failure | null> {
  const everyMs = Math.ceil(WINDOW_MS / Math.max(1, wrongCodes));
  const waitMs = await store.run<number>(TRY_CODE, [
    code,
    accountId ?? address,
    address,
    wrongCodes,
    everyMs,
  ]);
  if (waitMs === 0) return null;
  // Not `rate_limited`, which a client would wait out without a word.
  const message = `Too many wrong codes. Try again in ${waitText(waitMs)}.`;
  return { ...refuse('limit_reached', message), retryAfterMs: waitMs };
}
