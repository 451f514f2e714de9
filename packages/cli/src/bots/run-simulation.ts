import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import {
  type Bot,
  type BotError,
  seedFor,
  simulate,
  type Simulation,
  type SimulationReport,
} from '@baize/rules';
import { Presets, SingleBar } from 'cli-progress';
import { printable } from '../printable.js';
import type { Stop } from '../terminal/stop.js';
import { recordSaver } from './record-files.js';
import type { BotSource } from './source.js';
import { startBot, withDecision } from './start.js';

/** Play that never waits would keep Ctrl-C and the progress bar from having their turn. */
const PAUSE_EVERY_MS = 50;

export interface Job {
  simulation: Omit<Simulation, 'bots'>;
  sources: BotSource[];
  turnSeconds: number;
  records: string | undefined;
}

/** Plays a simulation with the user's own bots. Progress and forgiven failures go to standard error. */
export async function runSimulation(job: Job, stop: Stop): Promise<SimulationReport> {
  const { simulation, sources, turnSeconds, records } = job;
  const { signal } = stop;
  setMaxListeners(0, signal);
  const bots = sources.map((source, index): Bot => {
    if (source.kind === 'own') return source.name;
    let copies = 0;
    const nextSeed = () => seedFor(String(simulation.seed), `Math.random ${index}.${copies++}`);
    const create = () => startBot(source, { turnSeconds: () => turnSeconds, randomSeed: nextSeed(), signal });
    return { name: source.name, create };
  });
  const onHand = records === undefined ? undefined : recordSaver(records, simulation.hands);

  // It draws only on a terminal.
  const bar = new SingleBar(
    {
      format: '{bar} {value} of {total} hands, {eta_formatted} left',
      clearOnComplete: true,
      linewrap: true,
      barsize: 30,
    },
    Presets.shades_classic,
  );
  let pausedAt = 0;
  const onProgress = (hands: number) => {
    if (performance.now() - pausedAt < PAUSE_EVERY_MS) return undefined;
    pausedAt = performance.now();
    bar.update(hands);
    return setImmediate();
  };
  const firstFailures = new Map<string, string>();
  const onFailure = ({ bot, message }: BotError) => firstFailures.has(bot) || firstFailures.set(bot, message);

  bar.start(simulation.hands, 0);
  try {
    return await stop.race(simulate({ ...simulation, bots, signal, onHand, onProgress, onFailure }));
  } catch (error) {
    throw withDecision(error);
  } finally {
    bar.stop();
    for (const message of firstFailures.values())
      console.error(`${message.split('\n').map(printable).join('\n')}\n`);
  }
}
