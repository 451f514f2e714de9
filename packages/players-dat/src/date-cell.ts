import type { CellReading } from './player-row.js';

export type DateOrder = 'day-first' | 'month-first';

const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
const NO_DATE = /^(|-+|n\/a|null|none|never|unknown|0000-00-00)$/i;
const TIME = /(?:t|\s)\s*\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?\s*(?:[ap]m)?\s*(?:[a-z]{1,5})?(?:[+-]\d\d:?\d\d)?/;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*[,. ]+/;
const YEAR_FIRST = /^(\d{4})[-/.年년 ]+(\d{1,2})[-/.月월 ]+(\d{1,2})[日일.]?$|^(\d{4})(\d\d)(\d\d)$/;
const YEAR_LAST = /^(\d{1,2})([-/. ]) ?(\d{1,2})\2 ?(\d{4}|\d\d)$/;
const DAY_MS = 86_400_000;
/** Spreadsheets count days from here, and show the count when a cell loses its date format. */
const SERIAL_EPOCH_MS = Date.UTC(1899, 11, 30);
const NOT_A_DATE = { fault: 'is not a date; write it as year-month-day, like 2000-1-18' };

function calendarDate(yearText = '', month: number, day: number): CellReading<string> {
  let year = Number(yearText);
  // Births and log-ins lie in the past, which settles the century.
  if (yearText.length === 2) year += year + 2000 > new Date().getFullYear() ? 1900 : 2000;
  const date = new Date(Date.UTC(year, month - 1, day));
  if (year < 1000 || date.getUTCMonth() !== month - 1 || date.getUTCDate() !== day) {
    return { fault: 'is not a day in the calendar' };
  }
  return { value: `${year}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}` };
}

function bareDate(cell: string): string {
  if (/^[\d/.-]*$/.test(cell)) return cell;
  return cell
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[‐-―]/g, '-')
    .replace(TIME, '')
    .replace(WEEKDAY, '')
    .trim();
}

function readNamedMonth(text: string): CellReading<string> {
  const words = text.replace(/(?<=\d)(st|nd|rd|th)\b|\bof\b/g, '').match(/\p{L}+|\d+/gu) ?? [];
  const isMonth = (name: string) => words.some((word) => word.length >= 3 && name.startsWith(word));
  const month = MONTHS.findIndex(isMonth) + 1;
  const [first, second] = words.filter((word) => /^\d/.test(word));
  if (words.length !== 3 || month === 0 || first === undefined || second === undefined) return NOT_A_DATE;
  return first.length === 4
    ? calendarDate(first, month, Number(second))
    : calendarDate(second, month, Number(first));
}

/** The order that a cell gives away, as 18/1/2000 does and 9/1/1998 does not. */
export function dateOrderOf(cell: string): DateOrder | undefined {
  const match = YEAR_LAST.exec(bareDate(cell));
  if (!match) return undefined;
  const [first, second] = [Number(match[1]), Number(match[3])];
  if (first > 12 === second > 12) return undefined;
  return first > 12 ? 'day-first' : 'month-first';
}

/** Gives an ISO date, or '' for an empty cell. `order` is what the rest of the file is known to use. */
export function readDate(cell: string, order?: DateOrder): CellReading<string> {
  if (NO_DATE.test(cell)) return { value: '' };
  const text = bareDate(cell);
  const yearFirst = YEAR_FIRST.exec(text);
  if (yearFirst) {
    const [year, month, day] = yearFirst.slice(yearFirst[1] === undefined ? 4 : 1);
    return calendarDate(year, Number(month), Number(day));
  }
  if (/^\d{5}$/.test(text)) {
    return { value: new Date(SERIAL_EPOCH_MS + Number(text) * DAY_MS).toISOString().slice(0, 10) };
  }
  const yearLast = YEAR_LAST.exec(text);
  if (!yearLast) return readNamedMonth(text);
  const [, first, separator, second, year] = yearLast;
  if (separator === '-' && year?.length === 2)
    return { fault: 'could start or end with the year; write the year in full' };
  const dayFirst = calendarDate(year, Number(second), Number(first));
  const known = dateOrderOf(cell) ?? order ?? (separator === '.' ? 'day-first' : undefined);
  if (known === 'month-first') return calendarDate(year, Number(first), Number(second));
  if (known === 'day-first' || Number(first) === Number(second) || 'fault' in dayFirst) return dayFirst;
  return { fault: 'could be day/month or month/day; write it as year-month-day, like 2000-1-18' };
}

/** Always year first: no later change to other rows can make that ambiguous. */
export function writeDate(isoDate: string, padded: boolean): string {
  return padded ? isoDate : isoDate.replaceAll('-0', '-');
}
