import { createInterface } from 'node:readline';
import { spawnTethered } from './tethered.js';
import type { Program } from './program.js';

const STOP_TIMEOUT_MS = 5_000;
const KEPT_LOG_LINES = 4;

/** One run of a program, from start to exit. */
export interface Run {
  pid: number;
  /** Resolves, once it has gone, to how it ended and its last words. */
  ended: Promise<string>;
  /** Resolves when it does its work; rejects if it ends first. */
  ready(): Promise<void>;
  stop(): Promise<void>;
}

export interface Launched extends Omit<Run, 'ready'> {
  hasEnded(): boolean;
  /** What it has said so far is not the cause of a later end. */
  forgetWords(): void;
}

/** Starts a program that ends with this process. `hear` gets each line that it prints, and gives what is worth keeping of it. */
export function launch(
  program: Program,
  args: string[],
  cwd: string,
  hear: (line: string) => string,
): Launched {
  const child = spawnTethered(program, args, cwd);
  let lastLines: string[] = [];
  for (const input of [child.stdout, child.stderr]) {
    createInterface({ input }).on('line', (line) => {
      const kept = hear(line).trim();
      if (kept) lastLines = [...lastLines, kept].slice(-KEPT_LOG_LINES);
    });
  }
  let hasEnded = false;
  const ended = new Promise<string>((resolve) => {
    child.once('error', (error) => resolve(error.message));
    child.once('close', (code, signal) => resolve([signal ?? `exit code ${code}`, ...lastLines].join('; ')));
  }).finally(() => (hasEnded = true));

  return {
    pid: child.pid ?? 0,
    ended,
    hasEnded: () => hasEnded,
    forgetWords: () => void (lastLines = []),
    async stop() {
      child.kill('SIGTERM');
      const timer = setTimeout(() => child.kill('SIGKILL'), STOP_TIMEOUT_MS);
      await ended;
      clearTimeout(timer);
    },
  };
}
