import { cleanText, decodeSheet, shown, UnreadableFile } from '@baize/players-dat';
import { CLASS_LIST_MAX, type ClassList, type ClassListRow, type ListReading } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { Refused } from '../../base/failures.js';
import { encodingChoices } from './encodings.js';
import { rowsOfText } from './text-rows.js';
import { isZip, readWorkbook } from './workbook.js';

const SAMPLE_LENGTH = 60;
/** A row may take several lines, and a file may have empty ones between its rows. */
const MAX_LINES = 20 * CLASS_LIST_MAX.rows;

export const NO_NAMES = refuse('invalid_request.noNames', 'The list has no names in it.');
const UNREADABLE = refuse(
  'invalid_request.unreadableList',
  'This file is not an .xlsx workbook, a CSV file or plain text. Save it as one of those, or paste the names.',
);
const TOO_MANY = refuse(
  'too_large.listRows',
  'A class list may have {rows} rows and {columns} columns at most.',
  {
    rows: CLASS_LIST_MAX.rows,
    columns: CLASS_LIST_MAX.columns,
  },
);

const tidied = (rows: ClassListRow[]): ClassListRow[] =>
  rows
    .map(({ line, cells }) => ({ line, cells: cells.map((cell) => cleanText(cell).replace(/\s+/g, ' ')) }))
    .filter(({ cells }) => cells.some(Boolean));

async function readSheet(bytes: Buffer, wanted?: string): Promise<ClassList> {
  const sheets = (await readWorkbook(bytes))
    .map(({ name, rows }) => ({ name, rows: tidied(rows.map((cells, at) => ({ line: at + 1, cells }))) }))
    .filter(({ rows }) => rows.length > 0);
  const chosen =
    sheets.length > 1 ? sheets.find(({ name }) => name.toLowerCase() === wanted?.toLowerCase()) : sheets[0];
  if (chosen || sheets.length === 0) return { rows: chosen?.rows ?? [], question: null };
  const answers = sheets.map(({ name, rows }) => ({
    value: name,
    sample: (rows.at(-1)?.cells ?? []).filter(Boolean).join(', ').slice(0, SAMPLE_LENGTH),
  }));
  return { rows: [], question: { about: 'sheet', answers } };
}

function readText(bytes: Buffer, encoding?: string): ClassList {
  try {
    const text = decodeSheet(bytes, 'a class list', encoding);
    if (text === null) return { rows: [], question: { about: 'encoding', answers: encodingChoices(bytes) } };
    if (encoding && text.includes('\ufffd'))
      throw new Refused(
        refuse('invalid_request.wrongEncoding', 'The file is not in {encoding}. Choose another encoding.', {
          encoding: shown(encoding),
        }),
      );
    const withoutEnd = text.replace(/[\r\n][\s,;]*$/, '');
    if (withoutEnd.split(/\r\n?|\n/, MAX_LINES + 1).length > MAX_LINES) throw new Refused(TOO_MANY);
    return { rows: tidied(rowsOfText(withoutEnd)), question: null };
  } catch (error) {
    if (!(error instanceof UnreadableFile)) throw error;
    // The reader names the cause only in English, so other languages get the sentence that covers every cause.
    throw new Refused({ ...UNREADABLE, message: `The file can’t be read. ${error.message}` });
  }
}

/** The rows of pasted names, a text file or a workbook, or else the question that must be answered first. */
export async function readClassList(
  bytes: Buffer,
  { encoding, sheet }: ListReading = {},
): Promise<ClassList> {
  if (bytes.length > CLASS_LIST_MAX.bytes)
    throw new Refused(
      refuse('too_large.listBytes', 'A class list may hold {kibibytes} KiB at most.', {
        kibibytes: CLASS_LIST_MAX.bytes / 1024,
      }),
    );
  const list = isZip(bytes) ? await readSheet(bytes, sheet) : readText(bytes, encoding);
  const { rows, question } = list;
  if (rows.length === 0 && !question) throw new Refused(NO_NAMES);
  if (rows.length > CLASS_LIST_MAX.rows || rows.some(({ cells }) => cells.length > CLASS_LIST_MAX.columns))
    throw new Refused(TOO_MANY);
  return list;
}
