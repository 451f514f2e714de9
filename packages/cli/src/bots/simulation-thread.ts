// The thread in which `baize simulate` plays. Modules run here too, since a message for each decision would be slow.
import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import {
  type Bot,
  type Decide,
  type HandRecord,
  seededRandom,
  simulate,
  type Simulation,
  type SimulationReport,
} from '@baize/rules';
import { Activity } from './activity.js';
import { explainFailure, withPlaces } from './failure.js';
import { loadModule, printToStandardError } from './module-bot.js';
import { ProgramBot } from './program-bot.js';
import { recordSaver } from './record-files.js';
import type { BotSource } from './source.js';

/** Modules' own timers and files get their turn this often. */
const HANDS_BETWEEN_PAUSES = 256;

export interface Job {
  simulation: Omit<Simulation, 'bots' | 'onHand'>;
  sources: BotSource[];
  names: string[];
  records: string | undefined;
}

export type ThreadMessage = { started: number } | { report: SimulationReport } | { failure: string };

const { job, memory } = workerData as { job: Job; memory: SharedArrayBuffer };
const activity = new Activity(memory);
const programs: ProgramBot[] = [];
const tell = (message: ThreadMessage) => parentPort?.postMessage(message);

async function load(source: Exclude<BotSource, { kind: 'own' }>): Promise<Decide> {
  if (source.kind === 'module') {
    return loadModule(source.path).catch((error: unknown) => {
      throw new Error(`${source.name} cannot be loaded: ${withPlaces(error)}`);
    });
  }
  const program = new ProgramBot(source.command, { onStart: (started) => tell({ started }) });
  programs.push(program);
  return program.decide;
}

function botOf(source: BotSource, index: number): Bot {
  if (source.kind === 'own') return source.name;
  const create = async (): Promise<Decide> => {
    activity.noteAsking(index, [], []);
    const decide = await load(source);
    return (decision) => {
      activity.noteAsking(index, decision.me.cards, decision.choices);
      return decide(decision);
    };
  };
  return { name: source.name, create };
}

printToStandardError();
Math.random = seededRandom(String(job.simulation.seed), 'Math.random');
// A promise that never settles would otherwise end the thread, as if the bot had exited.
parentPort?.ref();
try {
  const save = job.records === undefined ? null : recordSaver(job.records, job.simulation.hands);
  let played = 0;
  const onHand = (record: HandRecord) => {
    activity.notePlayed(++played);
    save?.(record, played);
    return played % HANDS_BETWEEN_PAUSES === 0 ? setImmediate() : undefined;
  };
  tell({ report: await simulate({ ...job.simulation, bots: job.sources.map(botOf), onHand }) });
} catch (error) {
  tell({ failure: explainFailure(error) });
}
for (const program of programs) program.close();
parentPort?.unref();
