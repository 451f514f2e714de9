import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Card, freshCards, sortCards } from './cards.js';
import { invariant } from './invariant.js';

/** A carry-over deck: a queue of sorted packets, dealt from the front one. */
export type Shoe = Card[][];

/** All that decides the order of a hand's cards. */
export interface Deal {
  serverSeed: string;
  tableId: string;
  handNumber: number;
  clientSeeds: readonly string[];
  decks: number;
  /** Null when the hand starts from fresh decks. */
  shoe: Shoe | null;
}

/** A sealed deal commits to its seals too, whose bytes follow the seed's. */
export const commitmentOf = (serverSeed: string, seals: readonly string[] = []): string =>
  bytesToHex(sha256(hexToBytes(serverSeed + seals.join(''))));

export function* randomWords({
  serverSeed,
  tableId,
  handNumber,
  clientSeeds,
}: Deal): Generator<number, never> {
  const keyed = hmac.create(sha256, hexToBytes(serverSeed));
  const label = `baize/1|${tableId}|${handNumber}|${clientSeeds.join(',')}|`;
  for (let index = 0; ; index++) {
    const block = keyed
      .clone()
      .update(utf8ToBytes(label + index))
      .digest();
    const words = new DataView(block.buffer, block.byteOffset, block.byteLength);
    for (let offset = 0; offset < block.length; offset += 4) yield words.getUint32(offset);
  }
}

function uniformBelow(bound: number, words: Generator<number, never>): number {
  // Words past the last whole multiple of the bound would favour the first cards.
  const limit = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const word = words.next().value;
    if (word < limit) return word % bound;
  }
}

/** The first `count` things that a deal's seeds draw, one packet after another. */
export function draw<Item>(deal: Deal, packets: readonly (readonly Item[])[], count: number): Item[] {
  const words = randomWords(deal);
  const drawn: Item[] = [];
  for (const packet of packets) {
    const left = [...packet];
    while (left.length > 0 && drawn.length < count) {
      drawn.push(...left.splice(uniformBelow(left.length, words), 1));
    }
  }
  invariant(drawn.length === count, 'the shoe holds enough cards for a hand');
  return drawn;
}

/** The first `count` cards of a hand, in the order dealt. */
export const dealCards = (deal: Deal, count: number): Card[] =>
  draw(deal, deal.shoe ?? [freshCards(deal.decks)], count);

/** What was not dealt, then the dealt cards behind it. */
function carryOver(shoe: Shoe, dealt: readonly Card[]): Shoe {
  const packets = shoe.map((packet) => [...packet]);
  for (const card of dealt) {
    const packet = packets.find((cards) => cards.includes(card));
    invariant(packet, 'a dealt card came from the shoe');
    packet.splice(packet.indexOf(card), 1);
  }
  return [...packets, sortCards(dealt)].filter((packet) => packet.length > 0);
}

/** The shoe for the hand after `last`, or for a table's first hand. */
export function shoeAfter(
  last: { shoe: Shoe | null; deck: Card[]; dealtCount: number } | null,
  table: { carryOver: boolean; decks: number } | { carryOver?: never },
): Shoe | null {
  if (!table.carryOver) return null;
  return last?.shoe ? carryOver(last.shoe, last.deck.slice(0, last.dealtCount)) : [freshCards(table.decks)];
}

/** Whether a shoe is made of sorted packets that together are whole decks. */
export const isWholeShoe = (shoe: Shoe, decks: number): boolean =>
  shoe.every((packet) => sortCards(packet).join() === packet.join()) &&
  sortCards(shoe.flat()).join() === freshCards(decks).join();
