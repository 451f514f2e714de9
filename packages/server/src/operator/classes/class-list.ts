import { cleanText, decodeSheet, shown, UnreadableFile } from '@baize/players-dat';
import { CLASS_LIST_MAX, type ClassListRow, headingRowOf, nameIn } from '@baize/protocol';
import { foldSpelling } from '@baize/rules';
import { CsvError, parse } from 'csv-parse/sync';
import { refusal } from '../staff/logged-edit.js';

const HEADINGS_SHOWN = 20;
const TOO_MANY = `A class list may have ${CLASS_LIST_MAX.rows} rows and ${CLASS_LIST_MAX.columns} columns at most.`;

function parseRows(text: string, delimiter: string): ClassListRow[] {
  const rows: ClassListRow[] = [];
  try {
    parse(text, {
      delimiter,
      trim: true,
      relax_quotes: true,
      relax_column_count: true,
      skip_records_with_empty_values: true,
      on_record(record, { lines }) {
        const cells = record.map((cell) => cleanText(cell).replace(/\s+/g, ' '));
        if (cells.some(Boolean)) rows.push({ line: lines, cells });
        if (rows.length > CLASS_LIST_MAX.rows || cells.length > CLASS_LIST_MAX.columns)
          throw refusal(TOO_MANY, 'too_large');
        return null;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    const where = rows.length > 0 ? `The row after line ${rows.at(-1)?.line}` : 'The first row';
    throw refusal(`${where} has a cell that opens with a quotation mark and does not end with one.`);
  }
  return rows;
}

/** The rows of pasted names or of a spreadsheet's export. Which of them are pupils is for the teacher to say. */
export function readClassList(bytes: Buffer): ClassListRow[] {
  if (bytes.length > CLASS_LIST_MAX.bytes)
    throw refusal(`A class list may hold ${CLASS_LIST_MAX.bytes / 1024} KiB at most.`, 'too_large');
  try {
    const { text, delimiter } = decodeSheet(bytes, 'a class list');
    const rows = parseRows(text, delimiter);
    if (rows.length === 0) throw refusal('The list has no names in it.');
    return rows;
  } catch (error) {
    throw error instanceof UnreadableFile ? refusal(error.message) : error;
  }
}

function headingsOf(rows: ClassListRow[]): string {
  const { line, cells } = headingRowOf(rows) ?? rows[0] ?? { line: 1, cells: [] };
  const headings = cells.filter(Boolean).map(shown);
  const more = headings.length > HEADINGS_SHOWN ? ` and ${headings.length - HEADINGS_SHOWN} more` : '';
  return `The headings on line ${line} are ${headings.slice(0, HEADINGS_SHOWN).join(', ')}${more}.`;
}

/** The headings that `--columns` names. They are a line of CSV, so that one with a comma can be quoted. */
function parseHeadings(columns: string): string[] {
  if (columns.split('"').length % 2 === 0)
    throw refusal('--columns has a quotation mark that is never closed.');
  const headings = parseRows(columns, ',').flatMap(({ cells }) => cells.filter(Boolean));
  if (headings.length === 0) throw refusal('--columns names no heading.');
  return headings.map(foldSpelling);
}

/** The names under the given headings or, with none given, the whole of a list of one column. */
export function namesOnList(rows: ClassListRow[], columns?: string): { line: number; name: string }[] {
  if (columns === undefined) {
    if (!headingRowOf(rows)) return rows.map(({ line, cells }) => ({ line, name: cells.join('') }));
    throw refusal(
      `The list has several columns: say with --columns which hold the name. ${headingsOf(rows)} If that line is one name, put it in quotes.`,
    );
  }
  const wanted = parseHeadings(columns);
  const keysOf = ({ cells }: ClassListRow) => cells.map(foldSpelling);
  const isHeader = (row: ClassListRow) => wanted.every((heading) => keysOf(row).includes(heading));
  const header = rows.find(isHeader);
  if (!header) throw refusal(`No line has the headings ${shown(columns)}. ${headingsOf(rows)}`);
  const keys = keysOf(header);
  const twice = wanted.find((heading) => keys.indexOf(heading) !== keys.lastIndexOf(heading));
  if (twice) throw refusal(`Line ${header.line} has the heading ${shown(twice)} twice. Rename one of them.`);

  const picked = wanted.map((heading) => keys.indexOf(heading));
  const below = rows.filter((row) => row.line > header.line && !isHeader(row));
  const shifted = below.find(({ cells }) => cells.slice(keys.length).some(Boolean));
  if (shifted)
    throw refusal(
      `Line ${shifted.line} has more cells than there are headings. Put a name with a comma in quotes.`,
    );
  return below.map((row) => ({ line: row.line, name: nameIn(row, picked) }));
}
