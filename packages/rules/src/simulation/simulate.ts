import { games } from '../games/index.js';
import { recordHand } from '../hand/record.js';
import { HOUSE_DEALER } from '../hand/roles.js';
import type { Entrant, Hand } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import { commitmentOf, dealCards, shoeAfter } from '../shoe.js';
import { playHand } from './play-hand.js';
import { seedFor } from './seeds.js';
import { decideOf, distinctNames, nameOf, type Player, type Simulation, tableFor } from './setup.js';
import { type Difference, type Estimate, Scores } from './statistics.js';

const TABLE_ID = 'simulation';
/** The same seed gives the same records, so they have no real time. */
const NO_TIME = '1970-01-01T00:00:00.000Z';
/** A record's text is bounded, and a command line may be long. */
const MAX_RECORDED_NAME = 200;

export interface SimulationReport {
  hands: number;
  /** In the order given. */
  bots: ({ name: string } & Estimate)[];
  /** One for each pair. All their intervals hold together with a chance of 95% or more. */
  differences: Difference[];
}

/** Plays bots against each other on duplicate deals: each deal once for every rotation of the seats. */
export async function simulate(simulation: Simulation): Promise<SimulationReport> {
  const { bots, onHand } = simulation;
  const table = tableFor(simulation, bots.length);
  const seed = String(simulation.seed);
  const names = distinctNames(bots.map(nameOf));

  const rotations: Player[][] = [];
  for (const rotation of bots.keys()) {
    const players: Player[] = [];
    for (const [index, bot] of bots.entries()) {
      players.push({
        name: itemAt(names, index),
        decide: await decideOf(bot, table, seed, `${rotation}.${index}`),
      });
    }
    rotations.push(players);
  }
  /** For each bot that can come first: the bots by position, and how the hand names them. */
  const seatings = bots.map((_, first) => {
    const order = bots.map((_, position) => (first + position) % bots.length);
    const entrants = order.map((bot, seat): Entrant => {
      const name = itemAt(names, bot).slice(-MAX_RECORDED_NAME);
      return { playerId: `bot-${bot + 1}`, name, seat, bot: true, startChips: table.stack };
    });
    return { order, entrants: table.dealer === 'players' ? entrants : [...entrants, HOUSE_DEALER] };
  });
  const cardCount = itemAt(seatings, 0).entrants.length * games[table.game].maxCardsEach;
  const clientSeeds = bots.map(() => '');
  const heading = { ...table, tableId: TABLE_ID, tableName: table.name, endedAt: NO_TIME };

  const scores = new Scores(names, 2 * table.stack * (bots.length + 1));
  let last: Hand | null = null;
  let count = 0;
  for (let number = 1; count < simulation.hands; number++) {
    const serverSeed = seedFor(seed, `deal ${number}`);
    const commitment = commitmentOf(serverSeed);
    const shoe = shoeAfter(last, table);
    const deal = { serverSeed, tableId: TABLE_ID, handNumber: number, clientSeeds, decks: table.decks, shoe };
    const secret = { serverSeed, deck: dealCards(deal, cardCount) };
    const totals = bots.map(() => 0);
    for (const [rotation, players] of rotations.entries()) {
      // Each rotation's bots move on a seat with every deal, as they would when the deal passes at a table.
      const { order, entrants } = itemAt(seatings, (rotation + number - 1) % bots.length);
      const opening = { id: `${TABLE_ID}-${++count}`, number, commitment, clientSeeds, shoe, entrants };
      const seated = order.map((bot) => itemAt(players, bot));
      last = await playHand(opening, secret, table, seated, count);
      const record = recordHand(last, heading);
      order.forEach((bot, position) => {
        const { payout, stake } = itemAt(record.players, position);
        totals[bot] = itemAt(totals, bot) + payout - stake;
      });
      await onHand?.(record);
    }
    scores.addDeal(totals);
  }
  return { hands: count, bots: scores.bots, differences: scores.differences };
}
