// A socket's limits are checked on every frame, so they are plain sums and wait for no promise.
import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';

const TOO_FAST = refuse('rate_limited.messages', 'You are sending too fast.');
export const TOO_MANY_WAITING: Failure = { ...TOO_FAST, retryAfterMs: 1000 };

/** A burst may be this many seconds' worth. */
const BURST_SECONDS = 2;
/** A socket is closed once it is this many seconds' worth over, and no place is booked further ahead. */
const FLOOD_SECONDS = 20;
/** A message that is refused once and then served is two frames, and pings and pongs come on top. */
const FRAMES_PER_MESSAGE = 3;
/** A booked place can be taken a little early, since a busy program's timers go off too soon, and is kept for a while. */
const PLACE_MS = { early: 50, kept: 5000 };

class TokenBucket {
  #tokens: number;
  #at = performance.now();

  constructor(private readonly perSecond: number) {
    this.#tokens = perSecond * BURST_SECONDS;
  }

  /** Takes a token, on credit if there is none. Gives how many are then owed. */
  take(now: number): number {
    const earned = ((now - this.#at) / 1000) * this.perSecond;
    this.#tokens = Math.min(this.perSecond * BURST_SECONDS, this.#tokens + earned) - 1;
    this.#at = now;
    return -this.#tokens;
  }

  giveBack(): void {
    this.#tokens += 1;
  }
}

/** Counts a socket's frames of every kind. */
export class FrameRate {
  readonly #bucket: TokenBucket;

  constructor(private readonly messagesPerSecond: number) {
    this.#bucket = new TokenBucket(FRAMES_PER_MESSAGE * messagesPerSecond);
  }

  /** Counts a frame, and says whether the socket is flooding. */
  floods(): boolean {
    return this.#bucket.take(performance.now()) > FLOOD_SECONDS * this.messagesPerSecond;
  }
}

/** What a message is about. Its id is left out, since a sender may try again under a new one. */
function subjectOf(event: unknown, body: unknown): string {
  const { tableId, code } = (body ?? {}) as { tableId?: unknown; code?: unknown };
  return [event, tableId, code].map((part) => (typeof part === 'string' ? part.slice(0, 40) : '')).join(' ');
}

/**
 * Counts a socket's messages. One that is refused has paid for a place, and is told when that comes. The place is kept
 * for it, so it then gets through however much else the socket has sent meanwhile.
 */
export class MessageRate {
  readonly #bucket: TokenBucket;
  /** Earliest first. */
  readonly #places: { subject: string; at: number }[] = [];

  constructor(private readonly perSecond: number) {
    this.#bucket = new TokenBucket(perSecond);
  }

  refusalOf(event: unknown, body: unknown): Failure | null {
    const now = performance.now();
    if (this.#places.length > 0 && this.#takePlace(subjectOf(event, body), now)) return null;
    const owed = this.#bucket.take(now);
    if (owed <= 0) return null;
    const retryAfterMs = Math.ceil((owed / this.perSecond) * 1000);
    if (retryAfterMs > FLOOD_SECONDS * 1000) this.#bucket.giveBack();
    else this.#places.push({ subject: subjectOf(event, body), at: now + retryAfterMs });
    return { ...TOO_FAST, retryAfterMs };
  }

  #takePlace(subject: string, now: number): boolean {
    const places = this.#places;
    while (places[0] && places[0].at + PLACE_MS.kept < now) places.shift();
    const index = places.findIndex((place) => place.subject === subject && place.at - PLACE_MS.early <= now);
    if (index >= 0) places.splice(index, 1);
    return index >= 0;
  }
}
