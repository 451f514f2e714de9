import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { getSystemErrorMap } from 'node:util';
import type { Decision, Move } from '@baize/rules';

const MAX_LINE_LENGTH = 65_536;
const MAX_SHOWN_LENGTH = 200;
/** How long a program that has closed its output has to exit, so that its exit code can be told. */
const EXIT_MS = 500;

const ADVICE =
  'For each decision, print one line like {"move":"stake","amount":5}. Print anything else to standard error.';

function parsed(line: string): unknown {
  try {
    return JSON.parse(line);
  } catch {
    return undefined;
  }
}

const quoted = (line: string) =>
  `"${line.slice(0, MAX_SHOWN_LENGTH).trim()}${line.length > MAX_SHOWN_LENGTH ? '...' : ''}"`;

/** Ends a program and whatever it started. */
export function killGroup(pid: number): void {
  try {
    process.kill(-pid, 'SIGKILL');
  } catch {
    // It has ended by itself.
  }
}

/** A program that reads a decision as one line of JSON, and answers with one. */
export class ProgramBot {
  #child: ChildProcessByStdio<Writable, Readable, null> | null = null;
  #unread = '';
  #asked: { resolve(move: Move): void; reject(error: Error): void } | null = null;
  #failure: Error | null = null;

  constructor(
    private readonly command: string[],
    private readonly listeners: {
      /** Is told the id of the program's process group, which is the caller's to kill. */
      onStart(pid: number): void;
      /** Is told of a failure between decisions. The next decision fails with it too. */
      onIdleFailure?(error: Error): void;
    },
  ) {}

  /** Whether the answer is a legal move is for the caller to check. */
  readonly decide = (decision: Decision): Promise<Move> =>
    new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#asked = { resolve, reject };
      this.start().stdin.write(`${JSON.stringify(decision)}\n`);
    });

  /** Ends the program's input, which is its sign to exit. */
  close(): void {
    this.#child?.stdin.end();
  }

  /** The first decision does this, unless it has been done. */
  start(): ChildProcessByStdio<Writable, Readable, null> {
    if (this.#child) return this.#child;
    const [program = '', ...words] = this.command;
    const child = spawn(program, words, { stdio: ['pipe', 'pipe', 'inherit'], detached: true });
    if (child.pid) this.listeners.onStart(child.pid);
    child.on('error', ({ errno = 0, message }: NodeJS.ErrnoException) => {
      this.#fail(`${program} cannot be run: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`);
    });
    child.on('close', (code, signal) =>
      this.#fail(signal ? `It was ended by ${signal}.` : `It exited with code ${code}.`),
    );
    // A program that no longer reads has exited, or will run out of time.
    child.stdin.on('error', () => undefined);
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#read(text));
    child.stdout.on('end', () => setTimeout(() => this.#fail('It closed its output.'), EXIT_MS).unref());
    return (this.#child = child);
  }

  #read(text: string): void {
    if (this.#failure) return;
    const lines = (this.#unread + text).split('\n');
    this.#unread = lines.pop() ?? '';
    for (const line of lines) if (line.trim()) this.#answer(line);
    if (this.#unread.length > MAX_LINE_LENGTH) {
      this.#fail(`It printed a line of over ${MAX_LINE_LENGTH} characters: ${quoted(this.#unread)}`);
    }
  }

  #answer(line: string): void {
    if (!this.#asked) return this.#fail(`It printed ${quoted(line)} without being asked. ${ADVICE}`);
    const answer = parsed(line);
    if (answer === undefined) return this.#fail(`It printed ${quoted(line)}, which is not JSON. ${ADVICE}`);
    if (typeof answer !== 'object' || answer === null || !('move' in answer))
      return this.#fail(`It printed ${quoted(line)}, which is not a move. ${ADVICE}`);
    this.#asked.resolve(answer as Move);
    this.#asked = null;
  }

  #fail(problem: string): void {
    this.#failure ??= new Error(problem);
    if (this.#asked) this.#asked.reject(this.#failure);
    else this.listeners.onIdleFailure?.(this.#failure);
    this.#asked = null;
  }
}
