import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { randomWords } from '../shoe.js';

/** A server seed for one purpose. It gives away neither the simulation's seed nor those for other purposes. */
export const seedFor = (seed: string, purpose: string): string =>
  bytesToHex(sha256(utf8ToBytes(`${purpose}|${seed}`)));

/** Like `Math.random`, but the same for the same seed and purpose. */
export function seededRandom(seed: string, purpose: string): () => number {
  const words = randomWords({
    serverSeed: seedFor(seed, purpose),
    tableId: '',
    handNumber: 0,
    clientSeeds: [],
    decks: 1,
    shoe: null,
  });
  return () => words.next().value / 2 ** 32;
}
