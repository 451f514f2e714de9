import { cardsNeeded, games } from '../games/index.js';
import { decksOf, hasHouse } from '../hand/rules.js';
import type { HandOpening, HandSecrets } from '../hand/types.js';
import { dealSealed, sealedOrder, sealsOf } from '../seals.js';
import { commitmentOf, dealCards, shoeAfter } from '../shoe.js';
import { seedFor } from './seeds.js';
import type { SimulatedTable } from './setup.js';

export const TABLE_ID = 'simulation';

export interface SimulatedDeal extends Pick<HandOpening, 'number' | 'commitment' | 'clientSeeds' | 'shoe'> {
  secrets: HandSecrets;
}

/** Dealing costs a third of what play does, so this many deals are kept for the later passes, in about 10 MB. */
const MOST_KEPT = 20_000;

/** The deal that follows another. Only records need a commitment and seals, which cost more than the play does. */
function dealAfter(
  last: SimulatedDeal | null,
  table: SimulatedTable,
  seed: string,
  isRecorded: boolean,
): SimulatedDeal {
  const number = (last?.number ?? 0) + 1;
  const count = cardsNeeded(table.game, table.seats + (hasHouse(table) ? 1 : 0));
  const clientSeeds = last?.clientSeeds ?? Array<string>(table.seats).fill('');
  const decks = decksOf(table);
  // Every card that a hand could have needed goes behind, so that the next deal does not depend on anyone's play.
  const before = last && { shoe: last.shoe, deck: last.secrets.deck, dealtCount: count };
  const shoe = shoeAfter(before, { decks, carryOver: table.carryOver === true });
  const serverSeed = seedFor(seed, `deal ${number}`);
  const deal = { serverSeed, tableId: TABLE_ID, handNumber: number, clientSeeds, decks, shoe };
  const sealing = games[table.game].isSealed ? seedFor(seed, `seals ${number}`) : null;
  const secrets: HandSecrets =
    sealing && isRecorded
      ? { serverSeed, ...dealSealed(deal, count, sealing), seals: sealsOf(sealing) }
      : { serverSeed, deck: dealCards(sealing ? { ...deal, shoe: [sealedOrder(sealing)] } : deal, count) };
  const commitment = isRecorded ? commitmentOf(serverSeed, secrets.seals) : '';
  return { number, commitment, clientSeeds, shoe, secrets };
}

/** Each call of the result gives the deals of a seed, in order from the first. */
export function dealsOf(
  table: SimulatedTable,
  seed: string,
  isRecorded: boolean,
): () => Generator<SimulatedDeal, never> {
  const kept: SimulatedDeal[] = [];
  // A shoe or seals make a deal several times as big, and a record shares their lists with whoever is given it.
  const mostKept = isRecorded || table.carryOver ? 0 : MOST_KEPT;
  return function* () {
    yield* kept;
    for (let deal = kept.at(-1) ?? null; ;) {
      deal = dealAfter(deal, table, seed, isRecorded);
      if (kept.length < mostKept) kept.push(deal);
      yield deal;
    }
  };
}
