import unhomoglyph from 'unhomoglyph';
import { foldSpelling, lettersOf, visible } from './spelling.js';

/** What a table calls its own dealer, its bank and the person looking at it. */
const RESERVED_NAMES = ['Dealer', 'The dealer', 'House', 'The house', 'You'];
const MAX_CACHED = 10_000;

/** The skeleton of Unicode's UTS #39, in which characters that can be confused are the same. */
const skeleton = (text: string) => unhomoglyph(text).normalize('NFD');

/**
 * Two names look alike if they share a key. Letter case is folded both after the skeleton and before it: a capital I
 * passes for a small l, and is a small i, and yet those two differ.
 */
export function lookalikeKeys(name: string): string[] {
  const spellings = [skeleton(visible(name)), name].map(foldSpelling);
  return [...new Set(spellings.map((spelling) => skeleton(spelling).toLowerCase()))];
}

/** Each entrant of a contest is compared with all the others, so keys are worked out once. */
const cachedKeys = new Map<string, string[]>();

function keysOf(name: string): string[] {
  if (cachedKeys.size === MAX_CACHED) cachedKeys.clear();
  const keys = cachedKeys.get(name) ?? lookalikeKeys(name);
  cachedKeys.set(name, keys);
  return keys;
}

/** Whether someone of this name could pass for the dealer, the house or "You". */
export function isReservedName(name: string): boolean {
  const reserved = RESERVED_NAMES.map(lettersOf).flatMap(keysOf);
  return [name, lettersOf(name)].flatMap(keysOf).some((key) => reserved.includes(key));
}

/** A name among others: as it is, or else "Alice (2)" with the lowest number that tells it from them. */
export function distinctName(name: string, others: readonly string[]): string {
  const taken = new Set([...RESERVED_NAMES, ...others].flatMap(keysOf));
  for (let number = 1; ; number++) {
    const candidate = number === 1 ? name : `${name} (${number})`;
    if (!keysOf(candidate).some((key) => taken.has(key))) return candidate;
  }
}
