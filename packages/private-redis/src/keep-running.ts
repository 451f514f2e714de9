import { setTimeout as sleep } from 'node:timers/promises';
import { reasonOf, type Say } from './programs/program.js';
import type { RedisProcess } from './redis-process.js';

const FIRST_BACKOFF_MS = 50;
const MAX_BACKOFF_MS = 2_000;
/** A run this long was no crash loop, so the next restart is immediate again. */
const STEADY_AFTER_MS = 1_000;

/** Starts Redis, and starts it again whenever it ends, until stopped. Only the first start can fail. */
export async function keepRunning(launch: () => Promise<RedisProcess>, say: Say, warn: Say) {
  const stopping = new AbortController();
  const isStopping = () => stopping.signal.aborted;
  let current = await launch();
  await current.ready();

  async function restart(): Promise<boolean> {
    try {
      current = await launch();
      if (isStopping()) await current.stop();
      await current.ready();
      say('The private Redis is running again');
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
        warn(`The private Redis stopped (${ending}); starting it again`);
      }
      await sleep(backoffMs, undefined, { signal: stopping.signal }).catch(() => undefined);
      backoffMs = Math.min(Math.max(backoffMs * 2, FIRST_BACKOFF_MS), MAX_BACKOFF_MS);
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
