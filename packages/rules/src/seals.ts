// A deal that keeps folded cards secret. The seeds draw sealed cards, and a seal is opened only to those who see its card.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, concatBytes, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Card, freshCards } from './cards.js';
import { type Deal, dealCards, draw } from './shoe.js';

/** What opens the seal of each card that someone has seen. */
export type Salts = Partial<Record<Card, string>>;

export const SEALS_IN_DECK = 52;
const SALT_BYTES = 16;

const saltOf = (secret: Uint8Array, card: Card): string =>
  bytesToHex(sha256(concatBytes(secret, utf8ToBytes(card))).subarray(0, SALT_BYTES));

const sealOf = (card: Card, salt: string): string => bytesToHex(sha256(utf8ToBytes(`${card}|${salt}`)));

/** The cards under the seals. The secret is 32 random bytes in hex, and is never published. */
export const sealedOrder = (secret: string): Card[] =>
  dealCards(
    { serverSeed: secret, tableId: 'seals', handNumber: 0, clientSeeds: [], decks: 1, shoe: null },
    SEALS_IN_DECK,
  );

export function sealsOf(secret: string): string[] {
  const bytes = hexToBytes(secret);
  return sealedOrder(secret).map((card) => sealOf(card, saltOf(bytes, card)));
}

/** The first `count` cards that the seeds draw from under the seals, and what opens each. */
export function dealSealed(
  deal: Deal,
  count: number,
  secret: string,
  dealFrom = dealCards,
): { deck: Card[]; salts: Salts } {
  const deck = dealFrom({ ...deal, shoe: [sealedOrder(secret)] }, count);
  const bytes = hexToBytes(secret);
  return { deck, salts: Object.fromEntries(deck.map((card) => [card, saltOf(bytes, card)])) };
}

/** The salts of these cards, and no others. */
export function saltsOf(salts: Salts | undefined, cards: readonly (Card | null)[]): Salts {
  const picked: Salts = {};
  for (const card of cards) if (card && salts?.[card]) picked[card] = salts[card];
  return picked;
}

/** A sealed deal as one person knows it: the cards in the order dealt, with null for each that they never saw. */
export interface OpenedDeal {
  seals: readonly string[];
  salts: Salts;
  cards: readonly (Card | null)[];
}

export function problemWithOpenings(deal: Deal, { seals, salts, cards }: OpenedDeal): string | null {
  if (cards.length > seals.length) return 'There are more cards than seals.';
  const drawn = draw(deal, [seals], cards.length);
  for (const [index, card] of cards.entries()) {
    if (!card) continue;
    if (cards.indexOf(card) !== index) return `${card} was dealt twice.`;
    if (sealOf(card, salts[card] ?? '') !== drawn[index]) {
      return `Card ${index + 1} was shown as ${card}, which does not open the seal that the seeds drew.`;
    }
  }
  return null;
}

/** A deck that the rules can play on, in which cards that nobody saw stand in for those that are not known. */
export function withStandIns(cards: readonly (Card | null)[]): { deck: Card[]; unknown: Card[] } {
  const spare = freshCards(1).filter((card) => !cards.includes(card));
  const deck = cards.flatMap((card) => card ?? spare.splice(0, 1));
  return { deck, unknown: deck.filter((card) => !cards.includes(card)) };
}
