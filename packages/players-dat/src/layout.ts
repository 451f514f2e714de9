import { paced } from './pacing.js';
import type { Delimiter } from './cells.js';
import { decimalMarkOf, isNumber, type DecimalMark } from './chips-cell.js';
import { dateOrderOf, readDate, type DateOrder } from './date-cell.js';
import { UnreadableFile } from './foreign-files.js';
import { type Columns, hasRequired, unusableHeader } from './header.js';
import { isHash, resemblesHash } from './password-cell.js';
import { sampleOf, type FileRecord } from './records.js';

/** What the rows of one file have in common. */
export interface Layout {
  delimiter: Delimiter;
  columns: Columns;
  hasHeader: boolean;
  /** How many cells a row usually has, an empty one after a closing bar included. */
  width: number;
  plainPasswords: boolean;
  paddedDates: boolean;
  dateOrder?: DateOrder;
  decimalMark?: DecimalMark;
}

export interface Header {
  record: FileRecord;
  columns: Columns;
}

const SIX_COLUMNS: Columns = ['login', 'hash', 'chips', 'name', 'email', 'birthdate'];
const LAST_LOGIN_COLUMNS: Columns = ['login', 'hash', 'lastLogin', 'chips'];

function commonest(numbers: readonly number[]): number | undefined {
  const counts = new Map<number, number>();
  for (const number of numbers) counts.set(number, (counts.get(number) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

function columnsByHeader({ record, columns }: Header): Columns {
  if (!hasRequired(columns)) throw unusableHeader(record);
  const repeat = columns.findIndex((field, index) => field !== undefined && columns.indexOf(field) !== index);
  if (repeat === -1) return columns;
  const first = columns.indexOf(columns[repeat]);
  throw new UnreadableFile(
    `By the header, columns ${first + 1} and ${repeat + 1} hold the same field. Rename one of them.`,
    record.number,
  );
}

/** Tells the old programs' layouts apart by what their third and fourth columns hold. */
function columnsByContent(sample: readonly FileRecord[]): Columns {
  const hashAt = commonest(sample.map(({ values }) => values.findIndex(isHash)).filter((at) => at > 0)) ?? 1;
  const hasOpeningBar = hashAt === 2 && sample.every(({ values }) => values[0] === '');
  const margin = hasOpeningBar ? [undefined] : [];
  const rows = sample.map(({ values }) => values.slice(margin.length));
  const most = (test: (values: string[]) => boolean) => rows.filter(test).length > rows.length / 2;
  const isDate = (cell: string) => !/^\d{5}$/.test(cell) && 'value' in readDate(cell, 'day-first');
  const endsInNumber = (values: string[]) => isNumber(values[3] ?? '') && values.slice(4).join('') === '';
  const chipsFourth = (values: string[]) =>
    endsInNumber(values) &&
    (!isNumber(values[2] ?? '') || (isDate(values[2] ?? '') && values.length < SIX_COLUMNS.length));
  if (most(chipsFourth)) return [...margin, ...LAST_LOGIN_COLUMNS];
  if (most((values) => endsInNumber(values) && values.length < SIX_COLUMNS.length)) {
    throw new UnreadableFile(
      'Columns 3 and 4 both hold numbers, so either could be the chips. Add a header line that names the columns.',
      sample[0]?.number,
    );
  }
  // In `login|hash|chips|` the last bar closes the row; it doesn't open a column for names.
  const closed = rows.length > 0 && rows.every((values) => values.length === 4 && values[3] === '');
  return [...margin, ...SIX_COLUMNS.slice(0, closed ? 3 : undefined)];
}

/** Finds how the file spells dates and numbers. Rows that disagree settle nothing. */
async function spellingOf(rows: readonly FileRecord[], columns: Columns, delimiter: Delimiter) {
  const orders = new Set<DateOrder>();
  const marks = new Set<DecimalMark>();
  const chipsAt = columns.indexOf('chips');
  const datesAt = [columns.indexOf('birthdate'), columns.indexOf('lastLogin')].filter((at) => at !== -1);
  let paddedDates = false;
  await paced(rows, ({ values }) => {
    const mark = decimalMarkOf(values[chipsAt] ?? '');
    if (mark) marks.add(mark);
    for (const at of datesAt) {
      const order = dateOrderOf(values[at] ?? '');
      if (order) orders.add(order);
      paddedDates ||= /^\d{4}-(0\d-|\d\d-0)/.test(values[at] ?? '');
    }
  });
  // Semicolons come from the countries with a decimal comma; elsewhere 1,000 is a thousand.
  if (marks.size === 0 && delimiter !== ';') marks.add('.');
  const only = <T>(found: Set<T>) => (found.size === 1 ? [...found][0] : undefined);
  return { paddedDates, dateOrder: only(orders), decimalMark: only(marks) };
}

export async function detectLayout(
  rows: readonly FileRecord[],
  delimiter: Delimiter,
  header?: Header,
): Promise<Layout> {
  const sample = sampleOf(rows).filter(
    ({ values }) => values.length >= 3 && values.filter(isHash).length < 2,
  );
  const columns = header ? columnsByHeader(header) : columnsByContent(sample);
  const hashAt = columns.indexOf('hash');
  const passwords = sample.map(({ values }) => values[hashAt] ?? '').filter((cell) => cell !== '');
  const headedHash = /hash|sha|encrypt/i.test(header?.record.values[hashAt] ?? '');
  return {
    delimiter,
    columns,
    hasHeader: header !== undefined,
    width: Math.max(
      header?.columns.length ?? commonest(sample.map(({ values }) => values.length)) ?? columns.length,
      columns.indexOf('chips') + 1,
    ),
    plainPasswords: !headedHash && passwords.filter(resemblesHash).length < passwords.length / 2,
    ...(await spellingOf(rows, columns, delimiter)),
  };
}
