import { setMaxListeners } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import {
  type Bot,
  type BotError,
  type RunningBot,
  seedFor,
  simulate,
  type Simulation,
  type SimulationReport,
} from '@baize/rules';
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

/** The hands played so far, and each bot's first forgiven failure. */
export interface News {
  hands: number;
  failures: string[];
}

/** Plays by the rules in this thread. A bot that `startHere` does not start gets a thread or a process of its own. */
export async function playJob(
  { simulation, sources, turnSeconds, records }: Job,
  signal: AbortSignal,
  tell: (news: News) => void,
  startHere?: (index: number, randomSeed: string) => Promise<RunningBot | null>,
): Promise<SimulationReport> {
  setMaxListeners(0, signal);
  const bots = sources.map((source, index): Bot => {
    if (source.kind === 'own') return source.name;
    let copies = 0;
    const create = async () => {
      const randomSeed = seedFor(String(simulation.seed), `Math.random ${index}.${copies++}`);
      const terms = { turnSeconds: () => turnSeconds, randomSeed, signal };
      return (await startHere?.(index, randomSeed)) ?? startBot(source, terms);
    };
    return { name: source.name, create };
  });
  const onHand = records === undefined ? undefined : recordSaver(records, simulation.hands);

  const firstFailures = new Map<string, string>();
  let [played, pausedAt] = [0, 0];
  const tellNews = () => tell({ hands: played, failures: [...firstFailures.values()] });
  const onProgress = (hands: number) => {
    played = hands;
    if (performance.now() - pausedAt < PAUSE_EVERY_MS) return undefined;
    pausedAt = performance.now();
    tellNews();
    return setImmediate();
  };
  const onFailure = ({ bot, message }: BotError) => {
    if (firstFailures.has(bot)) return;
    firstFailures.set(bot, message);
    tellNews();
  };

  tellNews();
  try {
    return await simulate({ ...simulation, bots, signal, onHand, onProgress, onFailure });
  } catch (error) {
    throw withDecision(error);
  }
}
