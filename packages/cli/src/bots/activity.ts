import type { Card, Choice, Question } from '@baize/rules';

const [STEPS, HANDS, BOT, CHOICES, QUESTION] = [0, 1, 2, 3, 4];
const SLOTS = 256;
const ABSENT = -1;

/**
 * What the simulation's thread is doing, in memory that the main thread shares. A bot in an endless loop lets no
 * message out, so each question is noted before it is asked. As JSON, that would take a quarter of the run's time.
 */
export class Activity {
  readonly #slots: Int32Array;
  #at = QUESTION;

  constructor(readonly memory = new SharedArrayBuffer(SLOTS * Int32Array.BYTES_PER_ELEMENT)) {
    this.#slots = new Int32Array(memory);
  }

  /** With no choices, the bot is being loaded. */
  noteAsking(bot: number, cards: Question['cards'], choices: Choice[]): void {
    this.#at = BOT;
    this.#put(bot);
    this.#put(choices.length);
    for (const { move, min, max, cost } of choices) {
      this.#putText(move);
      this.#put(min);
      this.#put(max);
      this.#put(cost);
    }
    this.#put(cards.length);
    for (const card of cards) this.#putText(card ?? '');
    Atomics.add(this.#slots, STEPS, 1);
  }

  notePlayed(hands: number): void {
    this.#slots[HANDS] = hands;
    Atomics.add(this.#slots, STEPS, 1);
  }

  /** Changes whenever anything happens, and is 0 until then. */
  get steps(): number {
    return Atomics.load(this.#slots, STEPS);
  }

  get handsPlayed(): number {
    return Atomics.load(this.#slots, HANDS);
  }

  /** Read this only once the thread has stopped or is stuck. */
  get lastAsked(): { bot: number; question: Question | null } {
    this.#at = CHOICES;
    const choices = this.#takeList(() => ({
      move: this.#takeText(),
      min: this.#take(),
      max: this.#take(),
      cost: this.#take(),
    }));
    const cards = this.#takeList(() => this.#takeText() as Card);
    return { bot: Atomics.load(this.#slots, BOT), question: choices.length > 0 ? { cards, choices } : null };
  }

  #put(value = ABSENT): void {
    this.#slots[this.#at++] = value;
  }

  #putText(text: string): void {
    this.#put(text.length);
    for (let index = 0; index < text.length; index++) this.#put(text.charCodeAt(index));
  }

  #take(): number | undefined {
    const value = Atomics.load(this.#slots, this.#at++);
    return value === ABSENT ? undefined : value;
  }

  #takeList<Item>(takeItem: () => Item): Item[] {
    return Array.from({ length: this.#take() ?? 0 }, takeItem);
  }

  #takeText(): string {
    return String.fromCharCode(...this.#takeList(() => this.#take() ?? 0));
  }
}
