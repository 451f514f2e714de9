/** How far apart batches start while it is busy. Each costs Redis a disk sync, whatever its size. */
const GAP_MS = 24;
/** It is busy if this many different items came in one period. A few that come often would gain nothing by waiting. */
const BUSY_ITEMS = 16;
const PERIOD_MS = 200;
/** How long the moves that answer another node's batch are given to arrive. */
const ANSWERS_MS = 10;
/** The longest that taking turns holds a batch back, from the end of the last. */
const MAX_TURN_WAIT_MS = 30;

/**
 * When the next batch may start. A quiet node never waits, and a busy one leaves a gap. Busy nodes that share tables
 * also take turns: each waits for another's batch and the moves that answer it, so batches are fewer and fuller.
 */
export class BatchSchedule<Item> {
  readonly #seen = new Set<Item>();
  #periodEndsAt = 0;
  #busyUntil = 0;
  #startedAt = -Infinity;
  #endedAt = -Infinity;
  #sharedUntil = 0;
  /** When another node's batch was first heard after the end of this one's. */
  #turnAt: number | null = null;

  waitMs(now: number): number {
    if (now >= this.#busyUntil) return 0;
    const afterGap = this.#startedAt + GAP_MS;
    if (now >= this.#sharedUntil) return afterGap - now;
    const afterAnswers = (this.#turnAt ?? Infinity) + ANSWERS_MS;
    return Math.max(afterGap, Math.min(afterAnswers, this.#endedAt + MAX_TURN_WAIT_MS)) - now;
  }

  started(batch: Item[], now: number): void {
    this.#startedAt = now;
    if (now > this.#periodEndsAt) {
      this.#periodEndsAt = now + PERIOD_MS;
      this.#seen.clear();
    }
    for (const item of batch) this.#seen.add(item);
    if (this.#seen.size >= BUSY_ITEMS) this.#busyUntil = this.#periodEndsAt + PERIOD_MS;
  }

  ended(now: number): void {
    this.#endedAt = now;
    this.#turnAt = null;
  }

  /** Notes another node's batch. Returns whether that makes it this node's turn. */
  heard(now: number): boolean {
    this.#sharedUntil = now + PERIOD_MS;
    if (this.#turnAt !== null) return false;
    this.#turnAt = now;
    return true;
  }
}
