// A decision that crosses to another thread costs several times what the rules do. So modules first play in contexts
// in the rules' own thread. Nothing can stop one there but the end of that thread, so when a module turns out to be
// slow or to need Node, the simulation starts again from its seed, with that module in a thread.
import { Worker } from 'node:worker_threads';
import type { SimulationReport } from '@baize/rules';
import type { Job, News } from './play-job.js';
import type { Outcome, RulesJob } from './rules-thread.js';
import { afterAwake } from './running.js';

/** After this many, starting again could cost more than threads for all. */
const MOST_ATTEMPTS = 6;
/** A call that is still running at the second of two looks may be near its limit, which only a thread can enforce. */
const LOOKS_IN_A_TURN = 4;

const sharedNumber = (value: number) => new Int32Array(new SharedArrayBuffer(4)).fill(value);

/** Gives null if the thread died, as of a module that filled its memory. */
async function attempt(job: Job, threaded: Set<string>, signal: AbortSignal, tell: (news: News) => void) {
  const [calls, running] = [sharedNumber(0), sharedNumber(-1)];
  const thread = new Worker(new URL('./rules-thread.js', import.meta.url), {
    workerData: { job, threaded, calls, running } satisfies RulesJob,
    execArgv: ['--experimental-vm-modules', '--experimental-import-meta-resolve', '--no-warnings'],
  });
  const end = () => void thread.terminate();
  signal.addEventListener('abort', end);
  let stopLooking = () => {};
  const outcome = await new Promise<Outcome | null>((resolve) => {
    const look = (callsBefore: number) => {
      const [index, callsNow] = [Atomics.load(running, 0), Atomics.load(calls, 0)];
      if (index >= 0 && callsNow === callsBefore) resolve({ need: 'thread', index });
      else stopLooking = afterAwake(job.turnSeconds / LOOKS_IN_A_TURN, () => look(callsNow));
    };
    look(0);
    thread.on('message', (message: Outcome | News) =>
      'hands' in message ? tell(message) : resolve(message),
    );
    thread.on('error', () => resolve(null)).on('exit', () => resolve(null));
  });
  stopLooking();
  signal.removeEventListener('abort', end);
  await thread.terminate();
  return outcome;
}

/** Gives null if every bot must have a thread or a process. One that acts on the world should not be played twice. */
export async function playInContexts(
  job: Job,
  signal: AbortSignal,
  tell: (news: News) => void,
): Promise<SimulationReport | null> {
  const { sources } = job;
  if (sources.some(({ kind }) => kind === 'program')) return null;
  const threaded = new Set<string>();
  const isAnyLeft = () => sources.some((source) => source.kind === 'module' && !threaded.has(source.path));
  while (isAnyLeft() && threaded.size < MOST_ATTEMPTS && !signal.aborted) {
    const outcome = await attempt(job, threaded, signal, tell);
    if (!outcome) break;
    if ('report' in outcome) return outcome.report;
    if ('error' in outcome) throw outcome.error;
    const source = sources[outcome.index];
    if (outcome.need === 'outside' || source?.kind !== 'module') break;
    threaded.add(source.path);
  }
  return null;
}
