import {
  type Decision,
  type GameId,
  games,
  invariant,
  type OwnBot,
  resolveContestOptions,
  type Simulation,
  type SimulationReport,
  simulate,
  tableOptionsOf,
} from '@baize/rules';
import { type Program, loadingOf } from './languages.js';
import { probeSandbox } from './probe.js';
import { Sandbox } from './sandbox.js';

const REPORT_EVERY_MS = 250;

export interface Entry extends Program {
  name: string;
  onPrint?: (text: string) => void;
  /** Is told of each answer, legal or not. */
  onAnswer?: (decision: Decision, answer: unknown) => void;
}

export interface League extends Pick<
  Simulation,
  'game' | 'hands' | 'seed' | 'signal' | 'onHand' | 'onFailure'
> {
  entries: (Entry | OwnBot)[];
  onProgress?: (report: SimulationReport) => void;
}

/** 128 bits, so that no bot can work out the cards. */
export const freshSeed = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

/** The table of a contest that nobody has adjusted, so that a bot which does well here does so there. */
function contestRules(game: GameId, bots: number) {
  const contest = resolveContestOptions({ game }, Infinity);
  const table = contest.ok && tableOptionsOf(contest.options);
  invariant(contest.ok && table && table.ok, 'A contest has usable defaults.');
  const seats = Math.min(bots, games[game].contest.tableSize);
  return { ...table.options, seats, stack: contest.options.stack, mustPlay: true };
}

/** A timer would be slowed to once a second in a tab that is out of sight. */
const letPageDraw = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });

/** Plays a league under a contest's rules, with each person's code in a sandbox. A bot's failures cost only that bot. */
export async function runLeagueInPage({ entries, onProgress, ...league }: League): Promise<SimulationReport> {
  await probeSandbox();
  const sandboxes: Sandbox[] = [];
  const bots: Simulation['bots'] = [];
  for (const entry of entries) {
    if (typeof entry === 'string') {
      bots.push(entry);
      continue;
    }
    // A language that can't be fetched is no bot's fault.
    await loadingOf(entry);
    const sandbox = new Sandbox(entry.name, entry, entry.onPrint);
    sandboxes.push(sandbox);
    const decide = async (decision: Decision) => {
      const answer = await sandbox.decide(decision);
      entry.onAnswer?.(decision, answer);
      return answer;
    };
    bots.push({
      name: entry.name,
      create: () => sandbox.start().then(() => ({ decide, stop: () => sandbox.stop() })),
    });
  }

  let reportedAt = performance.now();
  try {
    return await simulate({
      ...contestRules(league.game, bots.length),
      ...league,
      bots,
      forgive: true,
      async onProgress(_, reportSoFar) {
        if (performance.now() - reportedAt < REPORT_EVERY_MS) return;
        onProgress?.(reportSoFar());
        await letPageDraw();
        reportedAt = performance.now();
      },
    });
  } finally {
    for (const sandbox of sandboxes) sandbox.close();
  }
}
