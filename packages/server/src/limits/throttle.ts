import { createHash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Failure } from '@baize/protocol';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
  type RateLimiterRes,
} from 'rate-limiter-flexible';
import type { Store } from '../redis/store.js';

/** A log-in may wait at three throttles, and a client gives up after 30 seconds. */
export const MAX_WAIT_MS = 8000;

/** A sender's timer may run out a moment early, and would then find the same window. */
const TIMER_SLACK_MS = 5;

export interface ThrottleOptions {
  /** So many times in so many seconds, for each key. */
  points: number;
  seconds: number;
  /** It is given the wait, rounded up, in both units. */
  refusal: (wait: { seconds: number; minutes: number }) => Failure;
  /**
   * For a key that people share, such as an address. Past the allowance they are not shut out but wait in line, and
   * go this far apart. `excess` is 1 for the first past it. Whoever would have to wait long is refused.
   */
  gapMs?: (excess: number) => number;
  /**
   * Past the allowance, each browser may still go this many times without waiting. A program can pose as any number of
   * browsers, so all of them together get no more than the allowance over again.
   */
  perBrowser?: number;
}

/** Where a request comes from. */
export interface Peer {
  address: string;
  /** Which of that address's browsers, by its own word. Null for a program. */
  browser: string | null;
}

/** Who is to pay. */
export interface Payer {
  key: string;
  /** Which of those who share the key it is. The first thing that each does in a window passes in any case. */
  member?: string | null | undefined;
  browser?: string | null;
  /** The browser has shown that it is no program's pose, so its own allowance can't be used up by others. */
  isKnownBrowser?: boolean;
  /** Refuse at once instead of waiting in line. */
  neverWait?: boolean;
}

type Count = (name: string) => Promise<RateLimiterRes>;

/** Keys in Redis give away no login or address. */
export const digest = (key: string) => createHash('sha256').update(key).digest('base64url').slice(0, 22);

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
  take(payer: Payer): Promise<Failure | null> {
    const nothing = () => Promise.resolve(null);
    return this.charge(payer, nothing, () => true);
  }

  /**
   * Does the work if it is allowed, and charges for it if `counts` says so of its result. It is counted beforehand
   * and given back afterwards, so that requests sent together cannot outrun the count. Past the allowance, the work is
   * told how long that will last.
   */
  async charge<Result>(
    payer: Payer,
    work: (overForMs: number) => Promise<Result>,
    counts: (result: Result) => boolean,
  ): Promise<Result | Failure> {
    const { key, neverWait } = payer;
    const counted: string[] = [];
    const count: Count = async (name) => {
      const id = digest(name);
      const state = await this.#use((limiter) => this.#addOne(limiter, id));
      counted.push(id);
      return state;
    };
    let isCharged = false;
    try {
      const { excess, overForMs } = await this.#excessOf(payer, count);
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
        await this.#use((limiter) => Promise.all(counted.map((id) => limiter.reward(id)))).catch(() => null);
    }
  }

  async #addOne(limiter: RateLimiterAbstract, id: string): Promise<RateLimiterRes> {
    const state = await limiter.penalty(id);
    // A clock that is set back would make the window that much longer.
    if (state.msBeforeNext <= this.options.seconds * 1000) return state;
    return limiter.set(id, state.consumedPoints, this.options.seconds);
  }

  async #excessOf({ key, member, browser, isKnownBrowser }: Payer, count: Count) {
    const { points, perBrowser } = this.options;
    const [shared, own] = await Promise.all([count(key), member ? count(`${key}\n${member}`) : null]);
    const isWithin = async (name: string, most: number) => (await count(name)).consumedPoints <= most;
    const passes =
      shared.consumedPoints <= points ||
      own?.consumedPoints === 1 ||
      (browser &&
        perBrowser &&
        (await isWithin(`${key}\n\n${browser}`, perBrowser)) &&
        (isKnownBrowser === true || (await isWithin(`${key}\n\n`, points))));
    return passes
      ? { excess: 0, overForMs: 0 }
      : { excess: shared.consumedPoints - points, overForMs: Math.max(1, shared.msBeforeNext) };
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

  #refusal(waitMs: number): Failure {
    const wait = { seconds: Math.ceil(waitMs / 1000), minutes: Math.ceil(waitMs / 60_000) };
    return { ...this.options.refusal(wait), retryAfterMs: waitMs + TIMER_SLACK_MS };
  }
}
