import { type Card, isCard } from '../cards.js';
import { BOARD_CARDS, HOLE_CARDS } from '../games/holdem/dealing.js';
import type { HandSecrets } from '../hand/types.js';
import { withStandIns } from '../seals.js';

type Cards = (Card | null)[];

/** One of a hand's actions in PHH. `show` has no cards where the file refers to those that were dealt. */
export type PhhAction =
  | { kind: 'comment' | 'unreadable' }
  | { kind: 'board'; cards: Cards }
  | { kind: 'deal' | 'show'; position: number; cards: Cards }
  | { kind: 'stay' | 'fold' | 'muck'; position: number }
  | { kind: 'raise'; position: number; amount: number };

const CARDS = '(?:[2-9tjqka?][cdhs?]){1,5}';
const DEALERS = new RegExp(`^d (?:db|dh p(\\d{1,3})) (${CARDS})$`);
const PLAYERS = new RegExp(`^p(\\d{1,3}) (?:(cc|f|sm)|cbr (\\d+(?:\\.\\d+)?)|sm (-|${CARDS}))$`);
const WITHOUT_ARGUMENT = { cc: 'stay', f: 'fold', sm: 'muck' } as const;

const cardsIn = (codes: string): Cards =>
  (codes.toUpperCase().match(/../g) ?? []).map((code) => (isCard(code) ? code : null));

export function readAction(text: string): PhhAction {
  const words = (text.split('#', 1)[0] ?? '').trim().replace(/\s+/g, ' ').toLowerCase();
  if (words === '') return { kind: 'comment' };
  const [, receiver, dealt] = DEALERS.exec(words) ?? [];
  if (dealt && receiver) return { kind: 'deal', position: Number(receiver) - 1, cards: cardsIn(dealt) };
  if (dealt) return { kind: 'board', cards: cardsIn(dealt) };
  const [, player, word, amount, shown] = PLAYERS.exec(words) ?? [];
  const position = Number(player) - 1;
  if (amount) return { kind: 'raise', position, amount: Number(amount) };
  if (shown) return { kind: 'show', position, cards: cardsIn(shown) };
  return word
    ? { kind: WITHOUT_ARGUMENT[word as keyof typeof WITHOUT_ARGUMENT], position }
    : { kind: 'unreadable' };
}

/** The deck from which the rules deal what a hand's actions tell of. Whatever is wrong with them is found in play. */
export function deckOf(actions: PhhAction[], players: number): Pick<HandSecrets, 'deck' | 'unknown'> {
  const told = Array.from({ length: players }, () => new Set<Card | null>());
  const contenders = new Set(told.keys());
  const board: Cards = [];
  for (const action of actions) {
    if (action.kind === 'board') board.push(...action.cards);
    else if ('cards' in action) action.cards.forEach((card) => card && told[action.position]?.add(card));
    else if (action.kind === 'fold' || action.kind === 'muck') contenders.delete(action.position);
  }
  const hands = told.map((cards) => [...cards]);
  const [last = -1, another] = contenders;
  // Whoever is left when all the others have given up wins unseen. The rules count an unknown hand as beaten.
  const winsUnseen = another === undefined && (hands[last]?.length ?? HOLE_CARDS) < HOLE_CARDS;
  const { deck, unknown } = withStandIns([
    ...[0, 1].flatMap((index) => hands.map((cards) => cards[index] ?? null)),
    ...Array.from({ length: BOARD_CARDS }, (_, index) => board[index] ?? null),
  ]);
  return { deck, unknown: winsUnseen ? deck.filter((_, index) => index % players !== last) : unknown };
}
