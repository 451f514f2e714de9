import { Baize, type BaizeOptions } from '../contenders/baize.js';
import { openTables, stop } from '../contenders/contender.js';
import { play } from '../load/play.js';
import { percentile, WARM_UP } from './figures.js';

const TABLES = 100;
const SPECTATORS = 2000;
const ROUNDS = 3;
const OTHERS = { forMs: 4000, everyMs: 200 };
const CROWDED = { forMs: 4000, everyMs: 500 };

/** A table with 2,000 spectators, and 100 ordinary ones while it rests and while it plays. */
export async function measureCrowd(options?: BaizeOptions) {
  const baize = await Baize.start({ guests: true, ...options });
  const others = await openTables(baize, TABLES);
  const crowded = await openTables(baize, 1, SPECTATORS, TABLES);
  try {
    await play(others, WARM_UP);
    await play(crowded, { forMs: 1000 });
    const samples = {
      othersAlone: [] as number[][],
      othersBeside: [] as number[][],
      crowded: [] as number[][],
    };
    for (let round = 0; round < ROUNDS; round++) {
      samples.othersAlone.push(await play(others, OTHERS));
      const [beside, own] = await Promise.all([play(others, OTHERS), play(crowded, CROWDED)]);
      samples.othersBeside.push(beside);
      samples.crowded.push(own);
    }
    return Object.entries(samples).map(([name, rounds]) => ({
      name,
      actions: rounds.flat().length,
      p50Ms: percentile(rounds.flat(), 0.5),
      p99Ms: percentile(rounds.flat(), 0.99),
    }));
  } finally {
    await stop(baize, [...others, ...crowded]);
  }
}
