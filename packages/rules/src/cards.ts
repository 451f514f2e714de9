/** Highest first. This is also the order of a fresh deck. */
export const SUITS = ['S', 'H', 'C', 'D'] as const;
/** Lowest first. `T` is the ten. */
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;

export type Suit = (typeof SUITS)[number];
export type Rank = (typeof RANKS)[number];
export type Card = `${Rank}${Suit}`;

const DECK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

export const rankOf = (card: Card): Rank => card[0] as Rank;
export const suitOf = (card: Card): Suit => card[1] as Suit;
export const isRed = (card: Card): boolean => card[1] === 'H' || card[1] === 'D';
export const isCard = (value: unknown): value is Card => DECK.includes(value as Card);

/** Ace 1, court cards 10. */
export const pips = (card: Card): number => Math.min(RANKS.indexOf(rankOf(card)) + 1, 10);

/** Unshuffled decks: spades, hearts, clubs, diamonds, ace to king, copies side by side. */
export function freshCards(decks: number): Card[] {
  const cards: Card[] = [];
  for (const card of DECK) for (let copy = 0; copy < decks; copy++) cards.push(card);
  return cards;
}

export const sortCards = (cards: readonly Card[]): Card[] =>
  cards.toSorted((a, b) => DECK.indexOf(a) - DECK.indexOf(b));

const SUIT_NAMES: Record<Suit, string> = { S: 'Spade', H: 'Heart', C: 'Club', D: 'Diamond' };
const RANK_NAMES: Partial<Record<Rank, string>> = { A: 'Ace', T: '10', J: 'Jack', Q: 'Queen', K: 'King' };

export const suitName = (card: Card): string => SUIT_NAMES[suitOf(card)];
export const rankName = (card: Card): string => RANK_NAMES[rankOf(card)] ?? rankOf(card);
