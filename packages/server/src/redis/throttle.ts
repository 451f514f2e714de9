import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Failure } from '@baize/protocol';
import { type RateLimiterAbstract, RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import type { Store } from './store.js';

/** A log-in may wait at three throttles, and a client gives up after 30 seconds. */
const MAX_WAIT_MS = 8000;

export function waitText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return seconds > 90
    ? `${Math.ceil(seconds / 60)} minutes`
    : seconds === 1
      ? 'a second'
      : `${seconds} seconds`;
}

export interface ThrottleOptions {
  /** So many times in so many seconds, for each key. */
  points: number;
  seconds: number;
  refusal: Pick<Failure, 'code' | 'message'>;
  /**
   * For a key that people share, such as an address. Past the allowance they are not shut out but wait in line, and
   * go this far apart. `excess` is 1 for the first past it. Whoever would have to wait long is refused.
   */
  gapMs?: (excess: number) => number;
}

/** Who is to pay. */
export interface Payer {
  key: string;
  /** Which of those who share the key it is. The first thing that each does in a window passes in any case. */
  member?: string | null | undefined;
  /** Refuse at once instead of waiting in line. */
  neverWait?: boolean;
}

const digest = (key: string) => createHash('sha256').update(key).digest('base64url').slice(0, 22);

/** Limits how often something is done. With a store the counts are shared by all nodes; the lines never are. */
export class Throttle {
  readonly #use: <Result>(action: (limiter: RateLimiterAbstract) => Promise<Result>) => Promise<Result>;
  /** When the last in each key's line will go. */
  readonly #lineEnds = new Map<string, number>();

  constructor(
    store: Store | null,
    name: string,
    private readonly options: ThrottleOptions,
  ) {
    const keyPrefix = `${store?.options.prefix ?? ''}throttle:${name}`;
    const allowance = { points: options.points, duration: options.seconds };
    let limiter: RateLimiterAbstract | undefined;
    this.#use = (action) =>
      store
        ? store.withClient((storeClient) =>
            action((limiter ??= new RateLimiterRedis({ ...allowance, keyPrefix, storeClient }))),
          )
        : action((limiter ??= new RateLimiterMemory(allowance)));
  }

  /** Counts something that always counts. Null if it may go ahead. */
  take(key: string): Promise<Failure | null> {
    const nothing = () => Promise.resolve(null);
    return this.charge({ key }, nothing, () => true);
  }

  /**
   * Does the work if it is allowed, and charges for it if `counts` says so of its result. It is counted beforehand
   * and given back afterwards, so that requests sent together cannot outrun the count. Past the allowance, the work is
   * told how long that will last.
   */
  async charge<Result>(
    { key, member, neverWait }: Payer,
    work: (overForMs: number) => Promise<Result>,
    counts: (result: Result) => boolean,
  ): Promise<Result | Failure> {
    const digests = (member ? [key, `${key}\n${member}`] : [key]).map(digest);
    const [shared, own] = await this.#use((limiter) => Promise.all(digests.map((id) => limiter.penalty(id))));
    const excess = own?.consumedPoints === 1 ? 0 : (shared?.consumedPoints ?? 0) - this.options.points;
    const overForMs = excess > 0 ? Math.max(1, shared?.msBeforeNext ?? 0) : 0;
    let isCharged = false;
    try {
      if (excess > 0) {
        const gapMs = (neverWait ? undefined : this.options.gapMs?.(excess)) ?? Infinity;
        if (!(await this.#waitInLine(key, gapMs)))
          return this.#refusal(gapMs > MAX_WAIT_MS ? overForMs : Math.min(overForMs, MAX_WAIT_MS));
      }
      const result = await work(overForMs);
      isCharged = counts(result);
      return result;
    } finally {
      // The work may have been done, so its answer stands even if Redis has gone meanwhile.
      if (!isCharged)
        await this.#use((limiter) => Promise.all(digests.map((id) => limiter.reward(id)))).catch(() => null);
    }
  }

  async #waitInLine(key: string, gapMs: number): Promise<boolean> {
    const now = performance.now();
    const goesAt = Math.max(now, this.#lineEnds.get(key) ?? 0) + gapMs;
    if (goesAt - now > MAX_WAIT_MS) return false;
    this.#lineEnds.set(key, goesAt);
    await sleep(goesAt - now, null, { ref: false });
    if (this.#lineEnds.get(key) === goesAt) this.#lineEnds.delete(key);
    return true;
  }

  #refusal(retryAfterMs: number): Failure {
    const { code, message } = this.options.refusal;
    return { ok: false, code, message: `${message} Try again in ${waitText(retryAfterMs)}.`, retryAfterMs };
  }
}
