const [STATE, LENGTH] = [0, 1];
const HEADER_BYTES = 8;
/** Pages that are never written take no memory. */
const TEXT_BYTES = 4 * 1024 * 1024;

export const MAIL = { question: 0, answer: 1, closed: 2 } as const;
type Mail = (typeof MAIL)[keyof typeof MAIL];

/** One text at a time, in memory that two threads share. A message between threads would cost several times as much. */
export class Mailbox {
  readonly #header: Int32Array;
  readonly #text: Buffer;

  /** A new one holds a question, to which the answer is whether the bot could be loaded. */
  constructor(readonly memory = new SharedArrayBuffer(HEADER_BYTES + TEXT_BYTES)) {
    this.#header = new Int32Array(memory, 0, 2);
    this.#text = Buffer.from(memory, HEADER_BYTES);
  }

  get holds(): number {
    return Atomics.load(this.#header, STATE);
  }

  put(mail: Mail, text = ''): void {
    this.#header[LENGTH] = this.#text.write(text);
    Atomics.store(this.#header, STATE, mail);
    Atomics.notify(this.#header, STATE);
  }

  read(): string {
    return this.#text.toString('utf8', 0, this.#header[LENGTH]);
  }

  /** Blocks this thread while the box holds this mail, for a time at most. Says whether it has changed. */
  waitWhile(mail: Mail, ms: number): boolean {
    Atomics.wait(this.#header, STATE, mail, ms);
    return this.holds !== mail;
  }
}
