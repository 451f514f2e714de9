import type { Contender } from '../contenders/contender.js';
import { type Pace, play } from '../load/play.js';
import type { Table } from '../load/table.js';

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

export function percentile(values: number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}

export interface Spread {
  median: number;
  low: number;
  high: number;
}

export const spreadOf = (values: number[]): Spread => ({
  median: percentile(values, 0.5),
  low: Math.min(...values),
  high: Math.max(...values),
});

export async function cpuOf({ programs, redis }: Contender) {
  const usages = await Promise.all(programs.map((program) => program.usage('cpu')));
  return { node: sum(usages.map(({ cpuSeconds }) => cpuSeconds)), redis: (await redis?.cpuSeconds()) ?? 0 };
}

export type Round = Awaited<ReturnType<typeof playRound>>;

/** Plays for a while, and says what that cost the contender's Node and Redis. */
export async function playRound(contender: Contender, tables: Table[], pace: Pace) {
  const handsBefore = sum(tables.map(({ hands }) => hands));
  const before = await cpuOf(contender);
  const startedAt = performance.now();
  const latenciesMs = await play(tables, pace);
  const seconds = (performance.now() - startedAt) / 1000;
  const after = await cpuOf(contender);
  const actions = latenciesMs.length;
  const nodeMicros = ((after.node - before.node) * 1e6) / actions;
  const redisMicros = ((after.redis - before.redis) * 1e6) / actions;
  return {
    actions,
    hands: sum(tables.map(({ hands }) => hands)) - handsBefore,
    actionsPerSecond: actions / seconds,
    actionsPerCpuSecond: 1e6 / (nodeMicros + redisMicros),
    nodeMicros,
    redisMicros,
    p50Ms: percentile(latenciesMs, 0.5),
    p99Ms: percentile(latenciesMs, 0.99),
  };
}

export type Summary = Record<keyof Round, Spread>;

export const summaryOf = (rounds: Round[]) =>
  Object.fromEntries(
    Object.keys(rounds[0]).map((name) => [name, spreadOf(rounds.map((round) => round[name as keyof Round]))]),
  ) as Summary;

export interface Entry {
  contender: Contender;
  tables: Table[];
}

/** By count, not by time, so that on any machine the compiler has done its work before measuring begins. */
export const WARM_UP: Pace = { actions: 60_000, forMs: 120_000 };

/** Gives the entries turns, starting each round with a different one, so that a slow spell falls on all alike. */
export async function interleave(entries: Entry[], count: number, pace: Pace): Promise<Round[][]> {
  const rounds = entries.map((): Round[] => []);
  for (let round = 0; round < count; round++) {
    for (let turn = 0; turn < entries.length; turn++) {
      const index = (round + turn) % entries.length;
      rounds[index].push(await playRound(entries[index].contender, entries[index].tables, pace));
    }
  }
  return rounds;
}

const WARM_UP_TURNS = 6;

/**
 * Warms up by turns too. A server that waited for the others would drop its caches and compiled code, and spend the
 * first rounds making them again. Each of its nodes compiles for itself, and so gets the whole count.
 */
export async function warmUp(entries: Entry[], { actions, forMs } = WARM_UP): Promise<void> {
  for (let turn = 0; turn < WARM_UP_TURNS; turn++)
    for (const { contender, tables } of entries)
      await play(tables, { forMs, actions: (actions * contender.programs.length) / WARM_UP_TURNS });
}

/** Actions per CPU-second of one against another, round by round. */
export const pairedRatio = (ours: Round[], theirs: Round[]): Spread =>
  spreadOf(ours.map((round, index) => round.actionsPerCpuSecond / theirs[index].actionsPerCpuSecond));
