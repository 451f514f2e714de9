import { createHash } from 'node:crypto';
import type { Failure } from '@baize/protocol';
import {
  type RateLimiterAbstract,
  RateLimiterMemory,
  RateLimiterRedis,
  RateLimiterRes,
} from 'rate-limiter-flexible';
import type { Limits } from '../base/limits.js';
import type { Store } from './store.js';

/** From all addresses together, a login takes this many times the wrong passwords that it takes from one. */
const ADDRESSES_WORTH = 5;
const PASSWORD_WINDOW_SECONDS = 300;

export function waitText(ms: number): string {
  const seconds = Math.ceil(ms / 1000);
  return seconds > 90
    ? `${Math.ceil(seconds / 60)} minutes`
    : seconds === 1
      ? 'a second'
      : `${seconds} seconds`;
}

const digest = (key: string) => createHash('sha256').update(key).digest('base64url').slice(0, 22);

/** So many times in so long, for each key. With a store the count is shared by all nodes. */
export class Throttle {
  readonly #use: <Result>(action: (limiter: RateLimiterAbstract) => Promise<Result>) => Promise<Result>;

  constructor(
    store: Store | null,
    name: string,
    allowance: { points: number; duration: number },
    private readonly refusal: Pick<Failure, 'code' | 'message'>,
  ) {
    const keyPrefix = `${store?.options.prefix ?? ''}throttle:${name}`;
    let limiter: RateLimiterAbstract | undefined;
    this.#use = (action) =>
      store
        ? store.withClient((storeClient) =>
            action((limiter ??= new RateLimiterRedis({ ...allowance, keyPrefix, storeClient }))),
          )
        : action((limiter ??= new RateLimiterMemory(allowance)));
  }

  async take(key: string): Promise<Failure | null> {
    const consume = (limiter: RateLimiterAbstract) =>
      limiter.consume(digest(key)).then(
        () => null,
        (error: unknown) => {
          if (error instanceof RateLimiterRes) return error.msBeforeNext;
          throw error;
        },
      );
    const waitMs = await this.#use(consume);
    if (waitMs === null) return null;
    const { code, message } = this.refusal;
    return {
      ok: false,
      code,
      message: `${message} Try again in ${waitText(waitMs)}.`,
      retryAfterMs: Math.max(waitMs, 1),
    };
  }

  async giveBack(key: string): Promise<void> {
    await this.#use((limiter) => limiter.reward(digest(key)));
  }
}

export type Throttles = ReturnType<typeof createThrottles>;

export function createThrottles(store: Store, limits: Limits) {
  const tooFast = (message: string) => ({ code: 'rate_limited', message }) as const;
  const tooMany = (message: string) => ({ code: 'limit_reached', message }) as const;
  const passwords = (name: string, points: number) =>
    new Throttle(
      store,
      name,
      { points, duration: PASSWORD_WINDOW_SECONDS },
      tooFast('Too many wrong passwords.'),
    );
  return {
    requests: new Throttle(
      null,
      'requests',
      { points: limits.requestsPerAddressPerMinute, duration: 60 },
      tooFast('Too many requests from your address.'),
    ),
    accounts: new Throttle(
      store,
      'accounts',
      { points: limits.accountsPerAddressPerHour, duration: 3600 },
      tooMany('Too many new players from your address.'),
    ),
    tables: new Throttle(
      store,
      'tables',
      { points: limits.tablesPerAddressPerHour, duration: 3600 },
      tooMany('Too many new tables from your address.'),
    ),
    chat: new Throttle(
      store,
      'chat',
      { points: Math.ceil(limits.chatLinesPerMinute / 6), duration: 10 },
      tooFast('You are chatting too fast.'),
    ),
    passwordsByLoginAndAddress: passwords('login-here', limits.wrongPasswordsPerLogin),
    passwordsByLogin: passwords('login', ADDRESSES_WORTH * limits.wrongPasswordsPerLogin),
    passwordsByAddress: passwords('address', limits.wrongPasswordsPerAddress),
  };
}
