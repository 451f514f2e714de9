import { Farewell, Stop } from './stop.js';
import type { Terminal } from './visit.js';

/** A socket whose other end has gone silent would otherwise hold the process for half a minute. */
const LINGER_MS = 500;

export async function inThisTerminal(visit: (terminal: Terminal) => Promise<void>): Promise<void> {
  const stop = new Stop();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => stop.bySignal(signal));
  process.stdout.on('error', () => stop.quietly());
  try {
    await visit({ input: process.stdin, output: process.stdout, env: process.env, stop });
  } catch (error) {
    if (!(error instanceof Farewell)) throw error;
    process.exitCode = error.exitCode;
  } finally {
    setTimeout(() => process.stdout.write('', () => process.exit()), LINGER_MS).unref();
  }
}
