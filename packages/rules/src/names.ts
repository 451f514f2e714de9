import unhomoglyph from 'unhomoglyph';

/** Unicode counts some of these as letters or marks. The last is the blank of Braille. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\u2800]/gu;
/** What a table calls its own dealer, its bank and the person looking at it. */
const RESERVED_NAMES = ['Dealer', 'The dealer', 'House', 'The house', 'You'];
const MAX_CACHED = 10_000;

const visible = (text: string) => text.replace(INVISIBLE, '').normalize('NFKD').replace(/\s+/g, ' ').trim();

/** The same for every way of typing one name: in any language's letter case, and on any keyboard. */
export const foldSpelling = (name: string): string =>
  visible(name.replace(/[‘’ʼ´`]/g, "'"))
    // By way of the capitals, ß meets ss and the Turkish ı meets i.
    .toLowerCase()
    .toUpperCase()
    .toLowerCase()
    .replaceAll('i\u0307', 'i')
    // Greek has two small sigmas, and leaves accents off its capitals.
    .replaceAll('ς', 'σ')
    .replace(/(?<=\p{Script=Greek})\p{M}+/gu, '')
    // Romanian and Persian keyboards send either of two characters for these.
    .replaceAll('\u0327', '\u0326')
    .replaceAll('\u06cc', '\u064a')
    .replaceAll('\u06a9', '\u0643');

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

/** A name without its spaces, punctuation and emoji. */
export const lettersOf = (name: string): string => visible(name).replace(/[^\p{L}\p{M}\p{N}]/gu, '');

/** Whether there is anything to see in a name. */
export const isBlankName = (name: string): boolean => !/[^\p{M}\p{Z}\p{C}]/u.test(visible(name));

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
