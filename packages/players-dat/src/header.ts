import type { Field } from './player-row.js';
import { holdsHash } from './password-cell.js';

/** The field in each column; undefined for a column that is Baize's only to keep. */
export type Columns = readonly (Field | undefined)[];

const HEADINGS: [Field, RegExp][] = [
  ['login', /^(login(name|id)?|user(name|id)?|account(name)?|player|nick(name)?)$/],
  ['hash', /^((hashed|encrypted)?(password|passwd|pass|pwd?)(hash(ed)?)?(sha256)?|hash|sha256(hash)?)$/],
  ['chips', /^((no|number)of|total)?(chips?|balance|credits?)(count|balance)?$/],
  ['name', /^(full|real|display|player)?name$/],
  ['email', /^e?mail(address)?$/],
  ['birthdate', /^(birth(date|day)|dateofbirth|dob|born)$/],
  ['lastLogin', /^last(login|loggedin|seen)(date|at|time)?$/],
];

function fieldOf(heading: string): Field | undefined {
  const word = heading
    .normalize('NFKC')
    .toLowerCase()
    .replace(/\(.*\)|[^a-z0-9]/g, '');
  return HEADINGS.find(([, pattern]) => pattern.test(word))?.[0];
}

/** The columns that a line names, if it is a header. A player may be called "login", but has a number of chips. */
export function readHeader(values: readonly string[]): Columns | undefined {
  if (values.some((value) => holdsHash(value) || /^-?[\d.,]+$/.test(value))) return undefined;
  const columns = values.map(fieldOf);
  if (!columns.includes('login') && columns.includes('name')) columns[columns.indexOf('name')] = 'login';
  return new Set(columns.filter(Boolean)).size >= 3 ? columns : undefined;
}
