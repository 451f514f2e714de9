import {
  DETAIL_FIELDS,
  type DetailField,
  type Field,
  type PlayerRow,
  type CellReading,
} from './player-row.js';
import { readChips } from './chips-cell.js';
import { readDate } from './date-cell.js';
import type { Layout } from './layout.js';
import { holdsHash, isHash, readPassword } from './password-cell.js';
import { MAX_LINE_CHARACTERS, type FileRecord } from './records.js';
import { readDetail, readLogin, shown } from './text-cell.js';

export interface RowReading {
  /** Absent unless the login, the password and the chips can all be trusted. */
  player?: PlayerRow;
  plainPassword?: boolean;
  faults: string[];
}

const DETAIL_NAMES = {
  name: 'name',
  email: 'e-mail address',
  birthdate: 'birthdate',
  lastLogin: 'last log-in',
};
const DELIMITER_NAMES = { '|': '"|"', '\t': 'tabs', ';': 'semicolons', ',': 'commas' };
const FOREIGN_ENCODING = { fault: 'is in neither UTF-8 nor Windows-1252; save the file as UTF-8' };

/** Faults that put cells in the wrong columns, so that none of them can be believed. */
function shapeFault({ text, values, end }: FileRecord, layout: Layout): string | undefined {
  const { columns, width, delimiter } = layout;
  const chipsAt = columns.indexOf('chips');
  const room = Math.max(width, columns.length);
  const overfull = values.length > room && values.slice(room).some((value) => value !== '');
  if ((overfull || values.length > width) && values.filter(isHash).length > 1) {
    return 'Several rows run together here: the line breaks are missing. Put each player on a line of their own.';
  }
  if (text.length > MAX_LINE_CHARACTERS) return `The line is longer than ${MAX_LINE_CHARACTERS} characters.`;
  if (values.length < 3) {
    return `This is not a row: it needs a login, a password and chips, separated by ${DELIMITER_NAMES[delimiter]}.`;
  }
  if (overfull) {
    return `The row has ${values.length} fields where ${width} are expected: a field holds the separator, or a line break is missing.`;
  }
  const splitNumber = delimiter === ',' && /^\d{1,3},\d{3}$/.test(values.slice(chipsAt, chipsAt + 2).join());
  if (splitNumber && values.length > width) {
    return 'The chips seem to be split at a comma. Write the number without separators.';
  }
  if (end === '' && values.length === chipsAt + 1 && values.length < width && columns[chipsAt + 1]) {
    return 'The file stops at this row’s chips, so they may be cut short. If they are right, end the line.';
  }
  return undefined;
}

export function readRow(record: FileRecord, layout: Layout): RowReading {
  const misshapen = shapeFault(record, layout);
  if (misshapen) return { faults: [misshapen] };
  const { columns, delimiter } = layout;
  const cell = (field: Field) => record.values[columns.indexOf(field)] ?? '';
  const isGarbled = (field: Field) =>
    record.line.encoding === 'latin1' && /[\u0080-\u00ff]/.test(cell(field));
  const faults: string[] = [];
  const take = <T>(
    field: Field,
    reading: CellReading<T>,
    subject: () => string,
    outcome = '',
  ): T | undefined => {
    const checked = isGarbled(field) ? FOREIGN_ENCODING : reading;
    if ('value' in checked) return checked.value;
    faults.push(`${subject()} ${checked.fault}.${outcome}`);
    return undefined;
  };
  // A cell in the wrong column may be a hash, and messages end up in logs.
  const quoted = (field: Field) =>
    cell(field) === '' || holdsHash(cell(field)) ? '' : ` ${shown(cell(field))}`;

  const loginReading = isHash(cell('login')) ? { fault: 'is a hash' } : readLogin(cell('login'), delimiter);
  const login = take('login', loginReading, () => `The login${quoted('login')}`);
  const owner = () => (login === undefined ? '' : ` of${quoted('login') || ' this row'}`);
  const password = take(
    'hash',
    readPassword(cell('hash'), layout.plainPasswords),
    () => `The password${owner()}`,
  );
  const chips = take(
    'chips',
    readChips(cell('chips'), layout.decimalMark),
    () => `The chips${quoted('chips')}${owner()}`,
  );
  if (login === undefined || password === undefined || chips === undefined) return { faults };

  const player: PlayerRow = { login, hash: password.hash, chips };
  const read = (field: DetailField) =>
    field === 'name' || field === 'email'
      ? readDetail(cell(field), delimiter)
      : readDate(cell(field), layout.dateOrder);
  for (const field of DETAIL_FIELDS) {
    const at = columns.indexOf(field);
    if (at === -1 || at >= record.values.length) continue;
    const subject = () => `The ${DETAIL_NAMES[field]}${quoted(field)}${owner()}`;
    const value = take(field, read(field), subject, ' The account is read without it.');
    if (value !== undefined) player[field] = value;
  }
  return { player, plainPassword: password.plain, faults };
}
