import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';

/** How far apart batches start while it is busy. Each costs Redis a disk sync, whatever its size. */
const GAP_MS = 24;
/** It is busy if this many different items came in one period. A few that come often would gain nothing by waiting. */
const BUSY_ITEMS = 16;
const PERIOD_MS = 200;

/** Gathers items and hands them over in batches, one at a time: the busier it is, the larger and cheaper they get. */
export class Batcher<Item> {
  readonly #waiting: Item[] = [];
  #isRunning = false;
  #startedAt = -Infinity;
  readonly #seen = new Set<Item>();
  #periodEndsAt = 0;
  #busyUntil = 0;
  #endGap: (() => void) | undefined;

  /** `handle` must not reject. */
  constructor(
    private readonly maxSize: number,
    private readonly handle: (batch: Item[]) => Promise<void>,
  ) {}

  add(item: Item): void {
    this.#waiting.push(item);
    if (!this.#isRunning) void this.#run();
    else if (this.#waiting.length === this.maxSize) this.#endGap?.();
  }

  takeWaiting(): Item[] {
    return this.#waiting.splice(0);
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#waiting.length > 0) {
      const now = performance.now();
      const waitMs =
        now < this.#busyUntil && this.#waiting.length < this.maxSize ? this.#startedAt + GAP_MS - now : 0;
      // Waiting for the end of this round of socket reads lets its commands share a batch.
      await (waitMs >= 1 ? this.#gap(waitMs) : nextTurnOfLoop());
      const batch = this.#waiting.splice(0, this.maxSize);
      this.#note(batch);
      await this.handle(batch);
    }
    this.#isRunning = false;
  }

  /** Waits that long, or until a batch is full. */
  #gap(ms: number): Promise<void> {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, ms);
      this.#endGap = () => {
        clearTimeout(timer);
        resolve();
      };
    });
  }

  #note(batch: Item[]): void {
    const now = (this.#startedAt = performance.now());
    if (now > this.#periodEndsAt) {
      this.#periodEndsAt = now + PERIOD_MS;
      this.#seen.clear();
    }
    for (const item of batch) this.#seen.add(item);
    if (this.#seen.size >= BUSY_ITEMS) this.#busyUntil = this.#periodEndsAt + PERIOD_MS;
  }
}
