import type { Log } from './log.js';
import { StoreError } from './failures.js';

/** Logs the failure of work that nobody waits for. Redis being away is reported once, by the heartbeat. */
export const reportTo =
  (log: Log, what: string) =>
  (error: unknown): void => {
    if (!(error instanceof StoreError)) log.error({ err: error }, `Failed to ${what}`);
  };

/** Runs a job over and over, each run starting a pause after the last has ended. Returns what stops it. */
export function repeat(
  pauseMs: () => number,
  job: () => Promise<void>,
  onError: (error: unknown) => void,
): () => void {
  let stopped = false;
  const run = () => {
    void job()
      .catch(onError)
      .finally(() => {
        if (!stopped) timer = setTimeout(run, pauseMs());
      });
  };
  let timer = setTimeout(run, pauseMs());
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
