import { setTimeout as sleep } from 'node:timers/promises';
import { reasonOf, type Say } from './program.js';
import type { Run } from './launch.js';

const FIRST_BACKOFF_MS = 50;
const MAX_BACKOFF_MS = 2_000;
/** A run this long was no crash loop, so the next restart is immediate again. */
const STEADY_AFTER_MS = 1_000;

export interface KeptRunning {
  /** Changes when the program is restarted. */
  pid: () => number;
  stop(): Promise<void>;
}

/** Starts a program, and starts it again whenever it ends, until stopped. Only the first start can fail. */
export async function keepRunning(
  title: string,
  launch: () => Promise<Run>,
  { say, warn, maxBackoffMs = MAX_BACKOFF_MS }: { say: Say; warn: Say; maxBackoffMs?: number },
): Promise<KeptRunning> {
  const stopping = new AbortController();
  const isStopping = () => stopping.signal.aborted;
  let current = await launch();
  await current.ready();

  async function restart(): Promise<boolean> {
    try {
      current = await launch();
      if (isStopping()) await current.stop();
      await current.ready();
      say(`${title} is running again`);
      return true;
    } catch (error) {
      if (!isStopping()) warn(reasonOf(error));
      return false;
    }
  }

  async function watch(): Promise<void> {
    let backoffMs = 0;
    let isUp = true;
    while (!isStopping()) {
      if (isUp) {
        const since = performance.now();
        const ending = await current.ended;
        if (isStopping()) return;
        if (performance.now() - since > STEADY_AFTER_MS) backoffMs = 0;
        warn(`${title} stopped (${ending}); starting it again`);
      }
      await sleep(backoffMs, undefined, { signal: stopping.signal }).catch(() => undefined);
      backoffMs = Math.min(Math.max(backoffMs * 2, FIRST_BACKOFF_MS), maxBackoffMs);
      isUp = !isStopping() && (await restart());
    }
  }

  const watching = watch();
  return {
    pid: () => current.pid,
    async stop(): Promise<void> {
      stopping.abort();
      await current.stop();
      await watching;
    },
  };
}
