/** No vowels, so that no code spells a word, and nothing that looks like something else: 0 O Q, 1 I L, B G S Z. */
const ALPHABET = '23456789CDFHJKMNPRTVWXY';
const LENGTH = 8;

export const freshContestCode = (randomBelow: (bound: number) => number): string =>
  Array.from({ length: LENGTH }, () => ALPHABET.charAt(randomBelow(ALPHABET.length))).join('');

/** A code as someone typed it, in any case and with spaces or dashes, as the room spells it. */
export const normalizeContestCode = (typed: string): string =>
  typed
    .normalize('NFKC')
    .replace(/[\s\p{Pd}]/gu, '')
    .toUpperCase();
