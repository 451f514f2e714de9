import { execFile } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { delimiter, isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';

/** An executable, and the environment in which it finds its libraries. */
export interface Program {
  command: string;
  env: NodeJS.ProcessEnv;
}

export type Say = (line: string) => void;

const RUN_TIMEOUT_MS = 10 * 60_000;
const MAX_OUTPUT_BYTES = 16 * 1024 * 1024;

/** Every executable of that name on PATH, in order. Relative entries would trust the working folder. */
export function onPath(name: string): string[] {
  if (isAbsolute(name)) return [name].filter(isExecutable);
  const folders = (process.env.PATH ?? '').split(delimiter).filter((folder) => isAbsolute(folder));
  return folders.map((folder) => join(folder, name)).filter(isExecutable);
}

export function isExecutable(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/** Runs a program to its end and gives what it printed. A failure carries its last words. */
export async function run(
  command: string,
  args: string[],
  { env = process.env, timeoutMs = RUN_TIMEOUT_MS } = {},
): Promise<string> {
  try {
    const options = { env, timeout: timeoutMs, maxBuffer: MAX_OUTPUT_BYTES };
    const { stdout, stderr } = await promisify(execFile)(command, args, options);
    return stdout + stderr;
  } catch (error) {
    const lastLine = reasonOf(error).trim().split('\n').at(-1);
    throw new Error(lastLine, { cause: error });
  }
}

export function reasonOf(error: unknown): string {
  return typeof error === 'object' && error && 'message' in error ? String(error.message) : String(error);
}
