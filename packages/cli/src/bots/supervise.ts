import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { describeFailure, itemAt, type SimulationReport } from '@baize/rules';
import type { Stop } from '../terminal/stop.js';
import { Activity } from './activity.js';
import { noAnswer, withPlaces } from './failure.js';
import { killGroup } from './program-bot.js';
import type { Job, ThreadMessage } from './simulation-thread.js';

const LOOK_MS = 100;
/** How long bots have after the last hand, to save what they have learnt. */
const FAREWELL_MS = 2000;

interface Supervision {
  turnSeconds: number;
  stop: Stop;
  onProgress: (hands: number) => void;
}

/** Runs a simulation in a thread of its own, so that a bot that never returns can be named and stopped. */
export async function supervise(
  job: Job,
  { turnSeconds, stop, onProgress }: Supervision,
): Promise<SimulationReport> {
  const activity = new Activity();
  const thread = new Worker(new URL('./simulation-thread.js', import.meta.url), {
    workerData: { job, memory: activity.memory },
  });
  const exited = new Promise<number>((resolve) => thread.once('exit', resolve));
  const programs: number[] = [];

  const blame = (problem: string) => {
    const { bot, question } = activity.lastAsked;
    const name = itemAt(job.names, bot);
    const hand = activity.handsPlayed + 1;
    return new Error(
      question ? describeFailure(name, hand, problem, question) : `${name} cannot be loaded: ${problem}`,
    );
  };

  let watch: NodeJS.Timeout | undefined;
  const played = new Promise<SimulationReport>((resolve, reject) => {
    thread.on('message', (message: ThreadMessage) => {
      if ('started' in message) programs.push(message.started);
      else if ('report' in message) resolve(message.report);
      else reject(new Error(message.failure));
    });
    thread.on('error', (error) => {
      // It was thrown from a timer or a promise, so by any of the modules: only the place can tell which.
      reject(
        new Error(
          `A bot failed outside its decide, by hand ${activity.handsPlayed + 1}: ${withPlaces(error)}`,
        ),
      );
    });
    thread.on('exit', (code) => reject(blame(`It exited with code ${code}.`)));

    // Looks are counted rather than time, so that a laptop's sleep or Ctrl-Z is held against nobody.
    let [steps, looks] = [0, 0];
    watch = setInterval(() => {
      onProgress(activity.handsPlayed);
      if (steps === 0 || steps !== activity.steps) [steps, looks] = [activity.steps, 0];
      else if (++looks * LOOK_MS >= turnSeconds * 1000) {
        const { bot, question } = activity.lastAsked;
        reject(
          blame(
            question ? noAnswer(itemAt(job.sources, bot), turnSeconds) : `It took over ${turnSeconds} s.`,
          ),
        );
      }
    }, LOOK_MS);
  });

  try {
    const report = await stop.race(played);
    await Promise.race([exited, sleep(FAREWELL_MS, null, { ref: false })]);
    return report;
  } finally {
    clearInterval(watch);
    void thread.terminate();
    programs.forEach(killGroup);
    // A thread that waits in a system call, as for input, cannot be stopped and would keep the process for ever.
    const lastResort = setTimeout(() => process.kill(process.pid, 'SIGKILL'), FAREWELL_MS);
    void exited.then(() => clearTimeout(lastResort));
  }
}
