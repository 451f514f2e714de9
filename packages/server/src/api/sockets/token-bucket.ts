import { refuse } from '@baize/rules';

export const TOO_FAST = refuse('rate_limited', 'You are sending too fast.');
export const TOO_MANY_WAITING = { ...TOO_FAST, retryAfterMs: 1000 };

/** A burst may be this many seconds' worth. */
const BURST_SECONDS = 2;
/** A connection that keeps sending while it is being refused is closed once it owes this many. */
const FLOOD_SECONDS = 20;

/** A token bucket for one connection's messages. It is checked on every one, so it is two numbers and no promise. */
export class TokenBucket {
  #tokens: number;
  #at = performance.now();

  constructor(private readonly perSecond: number) {
    this.#tokens = perSecond * BURST_SECONDS;
  }

  get isFlooded(): boolean {
    return this.#tokens < -this.perSecond * FLOOD_SECONDS;
  }

  /** Counts a message. Returns 0 if it may be served, or else how long to wait. */
  take(): number {
    const now = performance.now();
    this.#tokens =
      Math.min(this.perSecond * BURST_SECONDS, this.#tokens + ((now - this.#at) / 1000) * this.perSecond) - 1;
    this.#at = now;
    return this.#tokens >= 0 ? 0 : Math.ceil(((1 - this.#tokens) / this.perSecond) * 1000);
  }
}
