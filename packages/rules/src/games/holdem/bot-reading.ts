import { type Card, rankOf, suitOf } from '../../cards.js';
import type { HandView } from '../../hand/types.js';
import { itemAt } from '../../invariant.js';
import { showdownChances } from '../../poker/index.js';

/** The server waits while a bot thinks, so it makes do with an error of two or three percentage points. */
const SAMPLES_AFTER_FLOP = 300;
/** Starting hands lie close together, and there are only 169 of them to work out. */
const SAMPLES_BEFORE_FLOP = 3000;

const startingHands = new Map<string, number>();

/** Against two rivals, since one alone would flatter high cards over hands that make straights and flushes. */
function startingStrength(cards: Card[]): number {
  const [high, low] = cards.map(rankOf).sort();
  const isSuited = suitOf(itemAt(cards, 0)) === suitOf(itemAt(cards, 1));
  const alike = [`${high}S`, `${low}${isSuited ? 'S' : 'H'}`] as Card[];
  const strength = startingHands.get(alike.join()) ?? againstEach(alike, [], 2, SAMPLES_BEFORE_FLOP);
  startingHands.set(alike.join(), strength);
  return strength;
}

function againstEach(cards: Card[], board: Card[], unknown: number, samples: number): number {
  const { hands } = showdownChances({ hands: [cards], board, unknown, samples });
  return itemAt(hands, 0).share ** (1 / unknown);
}

/** How likely two cards are to beat each rival who might hold anything. To the power of n, they beat n of them. */
export const strengthAgainst = (rivals: number, cards: Card[], board: Card[]): number =>
  board.length === 0
    ? startingStrength(cards)
    : againstEach(cards, board, Math.min(rivals, 3), SAMPLES_AFTER_FLOP);

/**
 * A number from 0 to 1 that stands in for a throw of dice, which the rules may not make. It is a hash (FNV-1a) that
 * takes in the bot's own cards, so nobody who cannot see those can work it out.
 */
export function whimOf({ number, round, steps }: HandView, cards: Card[]): number {
  let hash = 0x811c9dc5;
  for (const letter of `${cards.join()} ${number} ${round} ${steps.length}`)
    hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return (hash >>> 0) / 2 ** 32;
}
