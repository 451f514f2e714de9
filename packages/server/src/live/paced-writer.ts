/** Well under a millisecond's work. */
const WRITES_PER_TURN = 24;

interface Addressee {
  flush(): void;
}

/** Writes to a crowd a few sockets at a time, so that the node's other tables play on in between. */
export class PacedWriter {
  readonly #waiting = new Set<Addressee>();
  #isOut = false;

  add(addressee: Addressee): void {
    this.#waiting.add(addressee);
    if (this.#isOut) return;
    this.#isOut = true;
    setImmediate(this.#deliverSome);
  }

  readonly #deliverSome = (): void => {
    let writes = 0;
    for (const addressee of this.#waiting) {
      if (writes++ === WRITES_PER_TURN) return void setImmediate(this.#deliverSome);
      this.#waiting.delete(addressee);
      addressee.flush();
    }
    this.#isOut = false;
  };
}
