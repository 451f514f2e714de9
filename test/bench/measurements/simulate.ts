import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { spreadOf } from './figures.js';

const ROUNDS = 3;
const HANDS = 40_000;
const MOST_HANDS = 120_000;
const SEED = '1';
const REPORT_USAGE = `data:text/javascript,import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => console.error(JSON.stringify(process.resourceUsage())));`;

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

/** The whole process, with its start and all its threads. */
async function measure(hands: number, args: string[]) {
  const { stdout, stderr } = await promisify(execFile)(process.execPath, ['--import', REPORT_USAGE, ...args]);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(stderr);
  return {
    ...JSON.parse(stdout),
    rate: (hands * 1e6) / (userCPUTime + systemCPUTime),
    peakBytes: maxRSS * 1024,
  };
}

const bareLoop = (hands: number) => measure(hands, [path('../bare-rules.js'), `${hands}`, SEED]);

const command = (hands: number) =>
  measure(hands, [
    path('../../../dist/cli/dist/main.js'),
    ...['simulate', 'highlow', ...Array(4).fill(path('../follower.js'))],
    ...['--hands', `${hands}`, '--seed', SEED, '--json'],
  ]);

/** `baize simulate` with four simple modules, against a bare loop over the rules that plays the same hands. */
export async function measureSimulate() {
  const rounds = [];
  for (let round = 0; round < ROUNDS; round++) {
    const [bare, ours] = [await bareLoop(HANDS), await command(HANDS)];
    if (Math.abs(bare.mean - ours.bots[0].mean) > 1e-9)
      throw new Error('The two did not play the same hands.');
    rounds.push({ bare, ours });
  }
  const longest = await command(MOST_HANDS);
  return {
    handsPerCpuSecond: spreadOf(rounds.map(({ ours }) => ours.rate)),
    bareHandsPerCpuSecond: spreadOf(rounds.map(({ bare }) => bare.rate)),
    ratio: spreadOf(rounds.map(({ bare, ours }) => ours.rate / bare.rate)),
    memory: [
      { hands: HANDS, peakBytes: spreadOf(rounds.map(({ ours }) => ours.peakBytes)).median },
      { hands: MOST_HANDS, peakBytes: longest.peakBytes },
    ],
  };
}
