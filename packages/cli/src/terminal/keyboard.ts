import { createInterface, type Interface } from 'node:readline';
import { type Readable, Writable } from 'node:stream';
import { printable } from '../printable.js';
import type { Screen } from './screen.js';
import type { Stop } from './stop.js';

const MAX_LINES_AHEAD = 100;

export interface Asking {
  hidden?: boolean;
  /** Withdraws the question: `ask` then rejects with the signal's reason. */
  signal?: AbortSignal;
}

/** Answers from a person at a terminal or, line by line, from a pipe. */
export class Keyboard {
  readonly #lines: Interface;
  readonly #ahead: string[] = [];
  readonly #typed: boolean;
  #waiting: { hidden: boolean; take(line: string): void } | null = null;
  #ended = false;
  #idle = false;

  constructor(
    input: Readable & { isTTY?: boolean },
    private readonly output: Writable,
    private readonly screen: Screen,
    private readonly stop: Stop,
  ) {
    this.#typed = input.isTTY === true;
    // Keys are echoed only at a visible prompt, so a password stays hidden even when it is typed ahead.
    const echo = new Writable({
      write: (chunk: Buffer, _encoding, done) => {
        if (this.#waiting?.hidden === false) output.write(chunk);
        done();
      },
    });
    this.#lines = createInterface({
      input,
      output: echo,
      terminal: this.#typed,
      historySize: 0,
      crlfDelay: Infinity,
    });
    this.#lines.on('line', (line) => this.#take(line));
    this.#lines.on('SIGINT', () => stop.bySignal('SIGINT'));
    // After Ctrl-Z and `fg`, readline stays paused.
    this.#lines.on('SIGCONT', () => this.#lines.resume());
    this.#lines.on('error', () => this.#lines.close());
    this.#lines.on('close', () => {
      this.#ended = true;
      this.#stopIfSpent();
    });
  }

  /** While the player only waits for others, stray keys answer nothing, and input that has run out need not be waited on. */
  set idle(idle: boolean) {
    if (this.#idle && !this.#waiting) this.#forgetTyping();
    this.#idle = idle;
    this.#stopIfSpent();
  }

  async ask(prompt: string, { hidden = false, signal }: Asking = {}): Promise<string> {
    this.stop.signal.throwIfAborted();
    signal?.throwIfAborted();
    const ready = this.#ahead.shift();
    if (ready !== undefined) {
      this.output.write(`${prompt}${this.#typed && !hidden ? printable(ready) : ''}\n`);
      return ready;
    }
    try {
      return await this.stop.race(this.#nextLine(prompt, hidden), signal);
    } catch (reason) {
      if (this.stop.signal.aborted) this.screen.endPrompt({ echoed: false });
      else this.screen.withdrawPrompt();
      this.#waiting = null;
      this.#forgetTyping();
      throw reason;
    }
  }

  close(): void {
    this.#lines.close();
  }

  #nextLine(prompt: string, hidden: boolean): Promise<string> {
    return new Promise((take) => {
      this.#waiting = { hidden, take };
      this.#lines.setPrompt(prompt);
      this.screen.showPrompt(() => {
        if (this.#typed && !hidden && !this.#ended && this.#lines.line) this.#lines.prompt(true);
        else this.output.write(prompt);
      });
      if (!this.#ended) this.#lines.resume();
      this.#stopIfSpent();
    });
  }

  #take(line: string): void {
    const waiting = this.#waiting;
    this.#waiting = null;
    if (waiting) {
      this.screen.endPrompt({ echoed: this.#typed && !waiting.hidden });
      waiting.take(line);
    } else if (!this.#typed) {
      if (this.#ahead.push(line) >= MAX_LINES_AHEAD && !this.#ended) this.#lines.pause();
    } else if (this.#ahead.length < MAX_LINES_AHEAD) this.#ahead.push(line);
  }

  #forgetTyping(): void {
    if (!this.#typed || this.#ended) return;
    this.#ahead.length = 0;
    this.#lines.write(null, { ctrl: true, name: 'e' });
    this.#lines.write(null, { ctrl: true, name: 'u' });
  }

  /** A script's last answer still gets its result: its end counts once something would have to wait. */
  #stopIfSpent(): void {
    if (this.#ended && this.#ahead.length === 0 && (this.#waiting || this.#idle || this.#typed))
      this.stop.quietly();
  }
}
