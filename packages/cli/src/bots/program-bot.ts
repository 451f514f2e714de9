import { type ChildProcessByStdio, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { Readable, Writable } from 'node:stream';
import { BotLost, type Decision } from '@baize/rules';
import { problemWithLine, problemWithStart, quoted } from './program-problems.js';
import { afterAwake, farewell, outOfTime, type StartedBot, type Terms } from './running.js';

const MAX_LINE_LENGTH = 65_536;
/** A program's exit and the end of its output may come in either order. Each waits this long for the other. */
const EXIT_MS = 300;
const FLUSH = ' A program must end each answer with a newline, and flush its output.';

const running = new Set<() => void>();
process.once('exit', () => running.forEach((end) => end()));

/** A program that reads a decision as one line of JSON, and answers with one. */
export class ProgramBot implements StartedBot {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #exited: Promise<unknown>;
  #asked: { resolve(answer: unknown): void; reject(error: Error): void } | null = null;
  #failure: BotLost | null = null;
  #isStopping = false;

  constructor(
    private readonly name: string,
    [program = '', ...words]: string[],
    private readonly terms: Terms,
  ) {
    const child = spawn(program, words, { stdio: ['pipe', 'pipe', 'inherit'], detached: true });
    this.#child = child;
    running.add(this.#end);
    const failSoon = (problem: string, ms: number) =>
      setTimeout(() => this.#fail(new BotLost(problem)), ms).unref();
    const fate = (code: number | null, signal: string | null) =>
      signal ? `It was ended by ${signal}.` : `It exited with code ${code}.`;
    this.#exited = new Promise((resolve) => child.once('exit', resolve).once('error', resolve));
    child.on('error', (error) => this.#fail(new BotLost(problemWithStart(program, error))));
    child.on('close', (code, signal) => this.#fail(new BotLost(fate(code, signal))));
    // Something that it started may hold its output open, and then it never closes.
    child.on('exit', (code, signal) => failSoon(fate(code, signal), EXIT_MS));
    child.stdout.on('end', () => failSoon('It closed its output.', 2 * EXIT_MS));
    // A program that no longer reads has exited, or will run out of time.
    child.stdin.on('error', () => undefined);
    this.#readLines();
  }

  /** Whether the answer is a legal move is for the caller to check. */
  decide(decision: Decision): Promise<unknown> {
    if (this.#failure) return Promise.reject(this.#failure);
    const seconds = this.terms.turnSeconds();
    const cancel = afterAwake(seconds, () => this.#fail(outOfTime(seconds, FLUSH)));
    this.#child.stdin.write(`${JSON.stringify(decision)}\n`);
    return new Promise((resolve, reject) => (this.#asked = { resolve, reject })).finally(cancel);
  }

  /** The end of its input is its sign to exit. */
  async stop(): Promise<void> {
    this.#isStopping = true;
    if (!this.#failure) {
      this.#child.stdin.end();
      await farewell(this.name, this.#exited);
    }
    this.#end();
  }

  /** Ends the program and whatever it started. */
  readonly #end = (): void => {
    running.delete(this.#end);
    this.#child.stdout.destroy();
    try {
      if (this.#child.pid) process.kill(-this.#child.pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  };

  #readLines(): void {
    const { stdout } = this.#child;
    let unended = '';
    createInterface({ input: stdout.setEncoding('utf8') }).on('line', (line) => this.#answer(line.trim()));
    stdout.on('data', (text: string) => {
      unended += text;
      unended = unended.slice(1 + Math.max(unended.lastIndexOf('\n'), unended.lastIndexOf('\r')));
      if (unended.length <= MAX_LINE_LENGTH) return;
      this.#fail(new BotLost(`It printed a line of over ${MAX_LINE_LENGTH} characters: ${quoted(unended)}`));
      stdout.destroy();
    });
  }

  /** After a line that is no answer, nobody can tell which decision the next line is for. */
  #answer(line: string): void {
    if (line === '' || this.#failure || this.#isStopping) return;
    const problem = problemWithLine(line, this.#asked !== null);
    if (problem) return this.#fail(new BotLost(problem));
    this.#asked?.resolve(JSON.parse(line));
    this.#asked = null;
  }

  #fail(failure: BotLost): void {
    if (this.#failure) return;
    this.#failure = failure;
    if (this.#asked) this.#asked.reject(failure);
    else if (!this.#isStopping) this.terms.onIdleFailure?.(failure);
    this.#asked = null;
  }
}
