import { i18n } from '../words/i18n.js';

const numbers = new Intl.NumberFormat(i18n.locale);
const roughly = new Intl.NumberFormat(i18n.locale, {
  notation: 'compact',
  maximumSignificantDigits: 3,
  roundingMode: 'trunc',
});
const averages = new Intl.NumberFormat(i18n.locale, {
  minimumFractionDigits: 2,
  maximumFractionDigits: 2,
  signDisplay: 'exceptZero',
});
const DIGIT = /\p{Nd}/u;
/** Digits alone, or in threes with one kind of separator between them. */
const WHOLE = /^(?:\d+|[1-9]\d{0,2}([,.'’ \u066c])\d{3}(?:\1\d{3})*)$/;

export const formatChips = (value: number): string => numbers.format(value).replace('-', '−');

/** A gain or a loss for each hand: +1.25. */
export const formatAverage = (value: number): string => averages.format(value).replace('-', '−');

/** For where a million and more will not fit: 1.23M. */
export const formatRoughly = (value: number): string | undefined =>
  value < 1e6 ? undefined : roughly.format(value);

/** As on a stopwatch: 4:05. */
export const formatWait = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** Unicode keeps each script's digits together, from zero to nine. */
function valueOfDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let below = 0;
  while (DIGIT.test(String.fromCodePoint(code - below - 1))) below++;
  return String(below % 10);
}

/** A whole number as it is typed on any keyboard, or null if the text is not one. */
export function parseWhole(typed: string): number | null {
  const plain = typed
    .normalize('NFKC')
    .trim()
    .replace(/\p{Nd}/gu, valueOfDigit);
  return WHOLE.test(plain) ? Number(plain.replace(/\D/g, '')) : null;
}
