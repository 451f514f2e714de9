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

export const formatChips = (value: number): string => numbers.format(value).replace('-', '−');

/** A gain or a loss for each hand: +1.25. */
export const formatAverage = (value: number): string => averages.format(value).replace('-', '−');

/** For where a million and more will not fit: 1.23M. */
export const formatRoughly = (value: number): string | undefined =>
  value < 1e6 ? undefined : roughly.format(value);

/** As on a stopwatch: 4:05. */
export const formatWait = (seconds: number): string =>
  `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
