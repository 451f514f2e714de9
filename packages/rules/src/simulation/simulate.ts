import { shuffled } from '../contest/seating.js';
import { games } from '../games/index.js';
import { recordHand } from '../hand/record.js';
import { HOUSE_DEALER } from '../hand/roles.js';
import type { Entrant, Hand } from '../hand/types.js';
import { itemAt } from '../invariant.js';
import { commitmentOf, dealCards, shoeAfter } from '../shoe.js';
import { type Contestant, createContestants } from './contestants.js';
import { type Player, playHand } from './play-hand.js';
import { seededRandom, seedFor } from './seeds.js';
import { type SimulatedTable, type Simulation, tableFor } from './setup.js';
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

/** The contestants in one rotation of one deal: who sits where, and which copy of each plays. */
function seat(order: Contestant[], rotation: number, dealNumber: number): Player[] {
  return order.map((_, position) => {
    const { index, name, copies } = itemAt(order, (rotation + position) % order.length);
    // A copy meets each deal once. It moves on a seat with every deal, as when the deal passes round a table.
    return { index, name, decide: itemAt(copies, (position + dealNumber) % order.length) };
  });
}

function entrantsOf(players: Player[], { stack, dealer }: SimulatedTable): Entrant[] {
  const entrants = players.map(({ index, name }, seat): Entrant => ({
    playerId: `bot-${index + 1}`,
    name: name.slice(-MAX_RECORDED_NAME),
    seat,
    bot: true,
    startChips: stack,
  }));
  if (dealer !== 'players') entrants.push(HOUSE_DEALER);
  return entrants;
}

/** Plays bots against each other on duplicate deals: each deal once for every rotation of the seats. */
export async function simulate(simulation: Simulation): Promise<SimulationReport> {
  const { bots, onHand } = simulation;
  const table = tableFor(simulation, bots.length);
  const seed = String(simulation.seed);
  const contestants = await createContestants(bots, table, seed);
  const random = seededRandom(seed, 'seating');
  const cardCount = (bots.length + (table.dealer === 'players' ? 0 : 1)) * games[table.game].maxCardsEach;
  const clientSeeds = bots.map(() => '');
  const heading = { ...table, tableId: TABLE_ID, tableName: table.name, endedAt: NO_TIME };

  const scores = new Scores(
    contestants.map(({ name }) => name),
    2 * table.stack * (bots.length + 1),
  );
  let last: Hand | null = null;
  let count = 0;
  for (let number = 1; count < simulation.hands; number++) {
    const serverSeed = seedFor(seed, `deal ${number}`);
    const commitment = commitmentOf(serverSeed);
    const shoe = shoeAfter(last, table);
    const deal = { serverSeed, tableId: TABLE_ID, handNumber: number, clientSeeds, decks: table.decks, shoe };
    const secret = { serverSeed, deck: dealCards(deal, cardCount) };
    // Rotation alone would leave each bot with the same neighbours, which can be worth chips.
    const order = shuffled(contestants, (bound) => Math.floor(random() * bound));
    const totals = bots.map(() => 0);
    for (let rotation = 0; rotation < bots.length; rotation++) {
      const players = seat(order, rotation, number);
      const entrants = entrantsOf(players, table);
      const opening = { id: `${TABLE_ID}-${++count}`, number, commitment, clientSeeds, shoe, entrants };
      last = await playHand(opening, secret, table, players, count);
      const record = recordHand(last, heading);
      players.forEach(({ index }, position) => {
        const { payout, stake } = itemAt(record.players, position);
        totals[index] = itemAt(totals, index) + payout - stake;
      });
      if (onHand) await onHand(record);
    }
    scores.addDeal(totals);
  }
  return { hands: count, bots: scores.bots, differences: scores.differences };
}
