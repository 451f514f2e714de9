import { games } from '../games/index.js';
import { commitmentOf, dealCards, isWholeShoe } from '../shoe.js';
import { type Replay, replayScript, type Script } from './replay.js';

/** Derives a hand's cards from its seeds and plays it again, trusting nothing but the steps. */
export function replayFromSeeds(tableId: string, script: Omit<Script, 'deck'>): Replay {
  const { opening, serverSeed, rules } = script;
  const { clientSeeds, shoe, entrants } = opening;
  const fail = (problem: string): Replay => ({ ok: false, problem });
  if (!/^[0-9a-f]{64}$/.test(serverSeed) || commitmentOf(serverSeed) !== opening.commitment) {
    return fail('The server seed does not match the commitment.');
  }
  if (shoe && !isWholeShoe(shoe, rules.decks)) return fail('The shoe is not made of whole, sorted decks.');
  if (clientSeeds.length !== entrants.length - 1)
    return fail('There is not one client seed for each player.');
  const deck = dealCards(
    { serverSeed, tableId, handNumber: opening.number, clientSeeds, decks: rules.decks, shoe },
    entrants.length * games[rules.game].maxCardsEach,
  );
  return replayScript({ ...script, deck });
}
