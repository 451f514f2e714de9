import { shuffled } from '../contest/seating.js';
import { recordHand } from '../hand/record.js';
import { itemAt } from '../invariant.js';
import type { BotError } from './bot-error.js';
import { Contestant, distinctNames, nameOf } from './contestants.js';
import { dealsOf, TABLE_ID } from './deals.js';
import { playHand } from './play-hand.js';
import { passesOf, tableFrom } from './schedule.js';
import { seededRandom } from './seeds.js';
import { type Simulation, type SimulationReport, tableFor } from './setup.js';
import { standingsOf } from './standings.js';
import { Scores } from './statistics.js';

export type { SimulationReport };

/** The same seed gives the same records, so they have no real time. */
const NO_TIME = '1970-01-01T00:00:00.000Z';
/** Bots that all started at once would slow each other past their time limits. */
const STARTED_AT_ONCE = 4;

/** Waits for all, so that nothing is still running when the first failure is thrown. */
async function allOf<Result>(work: Promise<Result>[]): Promise<Result[]> {
  await Promise.allSettled(work);
  return Promise.all(work);
}

/** Plays bots against each other on duplicate deals, in changing groups if they are more than a table seats. */
export async function simulate(simulation: Simulation): Promise<SimulationReport> {
  const { bots, forgive, signal, onHand, onProgress } = simulation;
  const table = tableFor(simulation, bots.length);
  const { seats } = table;
  const seed = String(simulation.seed);
  const deals = Math.ceil(simulation.hands / bots.length);
  const heading = { ...table, tableId: TABLE_ID, tableName: table.name, endedAt: NO_TIME };
  const onFailure = (error: BotError) => {
    if (!forgive) throw error;
    simulation.onFailure?.(error);
  };
  const names = distinctNames(bots.map(nameOf));
  const contestants = bots.map(
    (bot, index) => new Contestant(index, itemAt(names, index), bot, { rules: table, seed, onFailure }),
  );
  const scores = new Scores(names, deals, 2 * table.stack * (seats + 1));
  const dealsFromFirst = dealsOf(table, seed, onHand !== undefined);
  let hands = 0;
  const report = (): SimulationReport => ({ hands, deals, seats, ...standingsOf(contestants, scores) });

  async function playPass(firsts: number[]): Promise<void> {
    for (let from = 0; from < bots.length && !signal?.aborted; from += STARTED_AT_ONCE)
      await allOf(contestants.slice(from, from + STARTED_AT_ONCE).map((each) => each.start(hands + 1)));
    const upcoming = dealsFromFirst();
    const random = seededRandom(seed, 'seating');
    for (let index = 0; index < deals && !signal?.aborted; index++) {
      const deal = upcoming.next().value;
      const ring = shuffled(contestants, (bound) => Math.floor(random() * bound));
      const tables = firsts.map((first) => tableFrom(ring, first, seats));
      const played = await allOf(tables.map((seated, at) => playHand(deal, table, seated, hands + at + 1)));
      for (const [at, hand] of played.entries()) {
        itemAt(tables, at).forEach((contestant, position) => {
          const net = (hand.result?.payouts[position] ?? 0) - itemAt(hand.players, position).stake;
          scores.add(contestant.index, index, net);
        });
        hands += 1;
        if (onHand) await onHand(recordHand(hand, heading));
      }
      if (onProgress) await onProgress(hands, report);
    }
  }

  for (const firsts of passesOf(bots.length, seats)) {
    try {
      await playPass(firsts);
    } finally {
      await allOf(contestants.map((contestant) => contestant.stop()));
    }
  }
  return report();
}
