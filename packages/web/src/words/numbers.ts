import { i18n } from './i18n.js';

const isDigit = (codePoint: number) => /\p{Nd}/u.test(String.fromCodePoint(codePoint));

/** Unicode keeps each script's digits in a row from 0 to 9. Some rows follow one another. */
function valueOf(digit: string): number {
  const codePoint = digit.codePointAt(0) ?? 0;
  let start = codePoint;
  while (isDigit(start - 1)) start -= 1;
  return (codePoint - start) % 10;
}

/** Spaces, apostrophes and the Arabic sign for thousands never begin a fraction, in any language. */
const ONLY_GROUPING = /[\s'’\u066c]/gu;

/**
 * Reads a whole number in any digits, grouped in threes as the language groups them or not at all. Null for all else,
 * such as "1,000" in German, where that is one.
 */
export function readWholeNumber(typed: string, locale = i18n.locale): number | null {
  const group =
    new Intl.NumberFormat(locale).formatToParts(1e6).find(({ type }) => type === 'group')?.value ?? ' ';
  const plain = typed
    .replace(/\p{Nd}/gu, (digit) => String(valueOf(digit)))
    // Chinese keyboards give wide commas and signs.
    .replaceAll('，', ',')
    .replace(/[−－]/g, '-')
    .replace(/\p{Bidi_Control}/gu, '')
    .trim()
    .replaceAll(group, ' ')
    .replace(ONLY_GROUPING, ' ');
  if (!/^[-+]?(\d+|[1-9]\d{0,2}( \d{3})+)$/.test(plain)) return null;
  const number = Number(plain.replaceAll(' ', ''));
  return Number.isSafeInteger(number) ? number : null;
}
