import type { Failure } from '@baize/protocol';
import type { Store } from '../redis/store.js';
import type { Throttles } from './table.js';
import { digest } from './throttle.js';

/** A code that someone has got right stays open to them for this long. */
const KNOWN_MS = 24 * 60 * 60 * 1000;

/**
 * Comes before every use of a code. Someone who has given too many wrong ones is refused right ones too, or they could
 * go on guessing. Each account has an allowance of its own, and those without one share their address's; but a code
 * that anyone at the address has got right stays open to them, so a guesser cannot shut out a class or its projector.
 */
export async function refusalOfGuess(
  { store, throttles }: { store: Store; throttles: Throttles },
  code: string,
  { accountId, address }: { accountId: string | null; address: string },
): Promise<Failure | null> {
  const asker = accountId ?? address;
  const knownBy = (who: string) => `${store.options.prefix}throttle:known-code:${digest(`${who} ${code}`)}`;
  const isKnown = async () => (await store.read((redis) => redis.exists(knownBy(asker)))) === 1;

  async function isRight(): Promise<boolean> {
    if ((await store.read((redis, keys) => redis.hexists(keys.contestVersions, code))) === 0) return false;
    await store.run([asker, address].map((who) => ['SET', knownBy(who), '', 'PX', KNOWN_MS]));
    return true;
  }

  if (await isKnown()) return null;
  // In turn, or a class that gives the right code all at once would look like as many guesses.
  return throttles.codeTries.join(asker, async () => {
    if (await isKnown()) return null;
    const outcome = await throttles.codes.charge({ key: asker }, isRight, (right) => !right);
    return typeof outcome === 'boolean' ? null : outcome;
  });
}
