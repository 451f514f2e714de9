/**
 * Hands items over in batches, one batch at a time. Items gather only while a batch is being handled, so nothing waits
 * in a quiet room, and batches grow with the load.
 */
export class Batcher<Item> {
  readonly #waiting: Item[] = [];
  #isBusy = false;

  /** `handle` must not reject. */
  constructor(
    private readonly maxSize: number,
    private readonly handle: (batch: Item[]) => Promise<void>,
  ) {}

  add(item: Item): void {
    this.#waiting.push(item);
    if (!this.#isBusy) this.#next();
  }

  takeWaiting(): Item[] {
    return this.#waiting.splice(0);
  }

  #next(): void {
    this.#isBusy = this.#waiting.length > 0;
    // Whatever else the sockets have already received joins the batch before this runs.
    if (this.#isBusy)
      setImmediate(() => void this.handle(this.#waiting.splice(0, this.maxSize)).then(() => this.#next()));
  }
}
