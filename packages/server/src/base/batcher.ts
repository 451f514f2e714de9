import { BatchSchedule } from './batch-schedule.js';

/** Gathers items and hands them over in batches, one at a time: the busier it is, the larger and cheaper they get. */
export class Batcher<Item> {
  readonly #waiting: Item[] = [];
  readonly #schedule = new BatchSchedule<Item>();
  #isHandling = false;
  #timer: NodeJS.Timeout | undefined;
  #immediate: NodeJS.Immediate | undefined;

  /** `handle` must not reject. */
  constructor(
    private readonly maxSize: number,
    private readonly handle: (batch: Item[]) => Promise<void>,
  ) {}

  add(item: Item): void {
    const count = this.#waiting.push(item);
    if (count === 1 || count === this.maxSize) this.#plan();
  }

  /** Another node has stored a batch that concerns this one. */
  heardOther(): void {
    if (this.#schedule.heard(performance.now())) this.#plan();
  }

  takeWaiting(): Item[] {
    return this.#waiting.splice(0);
  }

  #plan(): void {
    if (this.#isHandling || this.#waiting.length === 0) return;
    clearTimeout(this.#timer);
    clearImmediate(this.#immediate);
    const waitMs = this.#waiting.length < this.maxSize ? this.#schedule.waitMs(performance.now()) : 0;
    const send = () => void this.#send();
    if (waitMs >= 1) this.#timer = setTimeout(send, waitMs);
    // Waiting for the end of this round of socket reads lets its commands share a batch.
    else this.#immediate = setImmediate(send);
  }

  async #send(): Promise<void> {
    const batch = this.#waiting.splice(0, this.maxSize);
    this.#isHandling = true;
    this.#schedule.started(batch, performance.now());
    await this.handle(batch);
    this.#schedule.ended(performance.now());
    this.#isHandling = false;
    this.#plan();
  }
}
