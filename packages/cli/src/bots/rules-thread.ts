// The thread that plays by the rules with modules in contexts. It is ended when one of them cannot go on there.
import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import type { SimulationReport } from '@baize/rules';
import { type Need, startInContext } from './context-bot.js';
import { type Job, type News, playJob } from './play-job.js';

export interface RulesJob {
  job: Job;
  /** The files of the modules that are to have threads. */
  threaded: Set<string>;
  /** In shared memory: how many calls to modules have begun, and whose is running, or else -1. */
  calls: Int32Array;
  running: Int32Array;
}

export type Outcome = { report: SimulationReport } | { error: unknown } | { need: Need; index: number };

const { job, threaded, calls, running } = workerData as RulesJob;
const post = (message: Outcome | News) => parentPort?.postMessage(message);

async function startHere(index: number, randomSeed: string) {
  const source = job.sources[index];
  if (source?.kind !== 'module' || threaded.has(source.path)) return null;
  return startInContext(source.path, randomSeed, {
    guarded(work) {
      Atomics.add(calls, 0, 1);
      Atomics.store(running, 0, index);
      try {
        return work();
      } finally {
        Atomics.store(running, 0, -1);
      }
    },
    leave(need) {
      post({ need, index });
      return process.exit();
    },
  });
}

const outcome = await playJob(job, new AbortController().signal, post, startHere).then(
  (report) => ({ report }),
  (error: unknown) => ({ error }),
);
// A module's unhandled rejection comes to light here at the latest.
await setImmediate();
post(outcome);
