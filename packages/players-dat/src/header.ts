import { isNumber } from './chips-cell.js';
import { readDate } from './date-cell.js';
import { UnreadableFile } from './foreign-files.js';
import type { Field } from './player-row.js';
import { holdsHash } from './password-cell.js';
import type { FileRecord } from './records.js';
import { shown } from './text-cell.js';

/** The field in each column; undefined for a column that is Baize's only to keep. */
export type Columns = readonly (Field | undefined)[];

const REQUIRED: [Field, string][] = [
  ['login', 'login'],
  ['hash', 'password'],
  ['chips', 'chips'],
];
const MAX_HEADINGS_SHOWN = 20;

const HEADINGS: [Field, RegExp][] = [
  ['login', /^(login(name|id)?|user(name|id)?|account(name)?|player|nick(name)?)$/],
  ['hash', /^((hashed|encrypted)?(password|passwd|pass|pwd?)(hash(ed)?)?(sha256)?|hash|sha256(hash)?)$/],
  ['chips', /^((no|number)of|total)?(chips?|balance|credits?)(count|balance)?$/],
  ['name', /^(full|real|display|player)?name$/],
  ['email', /^e?mail(address)?$/],
  ['birthdate', /^(birth(date|day)|dateofbirth|dob|born)$/],
  ['lastLogin', /^last(login|loggedin|seen)(date|at|time)?$/],
];

/** Headings of a list of people, which is what gets mistaken for a players file. */
const NAME_PART = /^((first|given|last|family)names?|(fore|sur)names?)$/;

/** Alone, each of these could be a login or a password. Two different ones side by side at the top are headings. */
const LIST_WORD = /^((student|pupil|learner)s?(name|id)?|first|given|last|family|name|class|group|id)$/;

const isNumeric = (value: string) => /^-?[\d.,]+$/.test(value);

const wordOf = (heading: string) =>
  heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[^a-z0-9]/g, '');

const fieldOf = (heading: string) => HEADINGS.find(([, pattern]) => pattern.test(wordOf(heading)))?.[0];

export const hasRequired = (columns: Columns): boolean =>
  REQUIRED.every(([field]) => columns.includes(field));

/** The columns that a line names, if it is a header. A player may be called "login", but has a number of chips. */
export function readHeader(values: readonly string[]): Columns | undefined {
  if (values.some(holdsHash)) return undefined;
  const columns = values.map(fieldOf);
  if (!columns.includes('login') && columns.includes('name')) columns[columns.indexOf('name')] = 'login';
  if (hasRequired(columns)) return columns;
  return !values.some(isNumeric) && new Set(columns.filter(Boolean)).size >= 3 ? columns : undefined;
}

/** The refusal of a header that leaves a needed column in doubt. */
export function unusableHeader({ values, number }: FileRecord): UnreadableFile {
  const columns = readHeader(values) ?? values.map(fieldOf);
  const lacking = REQUIRED.filter(([field]) => !columns.includes(field)).map(([, heading]) => heading);
  const found = values.filter(Boolean);
  const more = found.length > MAX_HEADINGS_SHOWN ? ` and ${found.length - MAX_HEADINGS_SHOWN} more` : '';
  return new UnreadableFile(
    `The header names no ${new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(lacking)} column. ` +
      `It has ${found.slice(0, MAX_HEADINGS_SHOWN).map(shown).join(', ')}${more}, and needs "login", "password" and "chips".`,
    number,
  );
}

const isDate = (cell: string) =>
  (['day-first', 'month-first'] as const).some((order) => 'value' in readDate(cell, order));

/** A row has its chips in third place, or in fourth after a date. */
const hasChips = ([, , third = '', fourth = '']: readonly string[]) =>
  isNumber(third) || (isDate(third) && isNumber(fourth));

/**
 * Among the first lines of a file in which `readHeader` found none, a header all the same. Its rows must not be read by
 * their places: in a class list, the second column holds surnames, which would become passwords. `isStrict` would sooner
 * take a row without chips for a header than the other way round.
 */
export function findUnusableHeader(lines: readonly FileRecord[], isStrict = false): FileRecord | undefined {
  const mayHideOne = isStrict && !lines.some(({ text }) => holdsHash(text));
  const firstRow = lines.findIndex(({ values }) => values.filter(Boolean).length >= 3);
  return lines.find(({ text, values }, index) => {
    const cells = values.filter(Boolean);
    if (cells.length < 2 || holdsHash(text)) return false;
    if (cells.filter((cell) => NAME_PART.test(wordOf(cell))).length > (index === firstRow ? 0 : 1))
      return true;
    const listWords = new Set(
      cells
        .slice(0, 2)
        .map(wordOf)
        .filter((word) => LIST_WORD.test(word)),
    );
    if (index === firstRow) return !hasChips(cells) || (mayHideOne && listWords.size === 2);
    // What looked like the first row may have been a title, such as "Maths,7B,2026".
    if (index > firstRow) return mayHideOne && cells.length >= 3 && !/\d/.test(text);
    return !cells.some(isNumeric) && cells.some(fieldOf);
  });
}
