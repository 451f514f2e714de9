import type { Question } from '@baize/rules';

const [STEPS, HANDS, BOT, LENGTH] = [0, 1, 2, 3];
const HEAD_BYTES = 16;
const QUESTION_BYTES = 1024;

/**
 * What the simulation's thread is doing, in memory that the main thread shares. A bot in an endless loop lets no
 * message out, so each question is noted here before it is asked.
 */
export class Activity {
  readonly #numbers: Int32Array;
  readonly #text: Buffer;

  constructor(readonly memory = new SharedArrayBuffer(HEAD_BYTES + QUESTION_BYTES)) {
    this.#numbers = new Int32Array(memory, 0, HEAD_BYTES / 4);
    this.#text = Buffer.from(memory, HEAD_BYTES);
  }

  /** Without a question, the bot is being loaded. */
  noteAsking(bot: number, question?: Question): void {
    this.#numbers[BOT] = bot;
    this.#numbers[LENGTH] = question ? this.#text.write(JSON.stringify(question), 'latin1') : 0;
    Atomics.add(this.#numbers, STEPS, 1);
  }

  noteHandPlayed(): void {
    Atomics.add(this.#numbers, HANDS, 1);
    Atomics.add(this.#numbers, STEPS, 1);
  }

  /** Changes whenever anything happens, and is 0 until then. */
  get steps(): number {
    return Atomics.load(this.#numbers, STEPS);
  }

  get handsPlayed(): number {
    return Atomics.load(this.#numbers, HANDS);
  }

  /** Read this only once the thread has stopped or is stuck. */
  get lastAsked(): { bot: number; question: Question | null } {
    const text = this.#text.toString('latin1', 0, Atomics.load(this.#numbers, LENGTH));
    return { bot: Atomics.load(this.#numbers, BOT), question: text ? (JSON.parse(text) as Question) : null };
  }
}
