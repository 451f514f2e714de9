import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { spreadOf } from './figures.js';

const ROUNDS = 5;
const HANDS = 20_000;
const PROGRAM = fileURLToPath(new URL('../bare-holdem.js', import.meta.url));

/** Hands of hold'em through the built rules alone, by turns with poker-ts, and the sealing of a deal by itself. */
export async function measureHoldemRules() {
  const { stdout } = await promisify(execFile)(process.execPath, [PROGRAM, `${ROUNDS}`, `${HANDS}`]);
  const rounds: Record<'baize' | 'pokerTs' | 'sealing', number>[] = JSON.parse(stdout);
  return {
    handsPerCpuSecond: spreadOf(rounds.map(({ baize }) => baize)),
    pokerTsHandsPerCpuSecond: spreadOf(rounds.map(({ pokerTs }) => pokerTs)),
    ratio: spreadOf(rounds.map(({ baize, pokerTs }) => baize / pokerTs)),
    sealingMicros: spreadOf(rounds.map(({ sealing }) => 1e6 / sealing)),
  };
}
