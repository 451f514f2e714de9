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

/** The deals of a seed, in order. Only records need a commitment and seals, which cost more than the play does. */
export function* dealsOf(
  table: SimulatedTable,
  seed: string,
  isRecorded: boolean,
): Generator<SimulatedDeal, never> {
  const count = cardsNeeded(table.game, table.seats + (hasHouse(table) ? 1 : 0));
  const clientSeeds = Array<string>(table.seats).fill('');
  const decks = decksOf(table);
  const shoeOptions = { decks, carryOver: table.carryOver === true };
  let shoe = shoeAfter(null, shoeOptions);
  for (let number = 1; ; number++) {
    const serverSeed = seedFor(seed, `deal ${number}`);
    const deal = { serverSeed, tableId: TABLE_ID, handNumber: number, clientSeeds, decks, shoe };
    const sealing = games[table.game].isSealed ? seedFor(seed, `seals ${number}`) : null;
    const secrets: HandSecrets =
      sealing && isRecorded
        ? { serverSeed, ...dealSealed(deal, count, sealing), seals: sealsOf(sealing) }
        : { serverSeed, deck: dealCards(sealing ? { ...deal, shoe: [sealedOrder(sealing)] } : deal, count) };
    const commitment = isRecorded ? commitmentOf(serverSeed, secrets.seals) : '';
    yield { number, commitment, clientSeeds, shoe, secrets };
    // Every card that a hand could have needed goes behind, so that the next deal does not depend on anyone's play.
    shoe = shoeAfter({ shoe, deck: secrets.deck, dealtCount: count }, shoeOptions);
  }
}
