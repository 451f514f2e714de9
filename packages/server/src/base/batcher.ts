import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';

/** Gathers items and hands them over in batches, one at a time: the busier it is, the larger and cheaper they get. */
export class Batcher<Item> {
  readonly #waiting: Item[] = [];
  #isRunning = false;

  /** `handle` must not reject. */
  constructor(
    private readonly maxSize: number,
    private readonly handle: (batch: Item[]) => Promise<void>,
  ) {}

  add(item: Item): void {
    this.#waiting.push(item);
    if (!this.#isRunning) void this.#run();
  }

  takeWaiting(): Item[] {
    return this.#waiting.splice(0);
  }

  async #run(): Promise<void> {
    this.#isRunning = true;
    while (this.#waiting.length > 0) {
      // Waiting for the end of this round of socket reads lets its commands share a batch.
      await nextTurnOfLoop();
      await this.handle(this.#waiting.splice(0, this.maxSize));
    }
    this.#isRunning = false;
  }
}
