import { cleanText, decodeSheet, shown, UnreadableFile } from '@baize/players-dat';
import { CLASS_LIST_MAX, type ClassListRow, headingRowOf, nameIn } from '@baize/protocol';
import { foldSpelling } from '@baize/rules';
import { CsvError, type Info, parse } from 'csv-parse/sync';
import { refusal } from '../change-player.js';

const HEADINGS_SHOWN = 20;

function parseRows(text: string, delimiter: string): ClassListRow[] {
  const records = parse(text, {
    delimiter,
    info: true,
    ltrim: true,
    relax_quotes: true,
    relax_column_count: true,
    skip_empty_lines: true,
    skip_records_with_empty_values: true,
    to: CLASS_LIST_MAX.rows + 1,
  }) as unknown as { record: string[]; info: Info }[];
  return records.map(({ record, info }) => ({
    line: info.lines,
    cells: record.map((cell) => cleanText(cell).replace(/\s+/g, ' ')),
  }));
}

/** The rows of pasted names or of a spreadsheet's export. Which of them are pupils is for the teacher to say. */
export function readClassList(bytes: Buffer): ClassListRow[] {
  const { bytes: maxBytes, rows: maxRows, columns: maxColumns } = CLASS_LIST_MAX;
  if (bytes.length > maxBytes)
    throw refusal(`A class list may hold ${maxBytes / 1024} KiB at most.`, 'too_large');
  let rows: ClassListRow[];
  try {
    const { text, delimiter } = decodeSheet(bytes, 'a class list');
    rows = parseRows(text, delimiter);
  } catch (error) {
    if (error instanceof CsvError) throw refusal('A cell opens with a quotation mark that is never closed.');
    throw error instanceof UnreadableFile ? refusal(error.message) : error;
  }
  if (rows.length > maxRows || rows.some(({ cells }) => cells.length > maxColumns))
    throw refusal(`A class list may have ${maxRows} rows and ${maxColumns} columns at most.`, 'too_large');
  const filled = rows.filter(({ cells }) => cells.some(Boolean));
  if (filled.length === 0) throw refusal('The list has no names in it.');
  return filled;
}

function headingsOf(rows: ClassListRow[]): string {
  const { line, cells } = headingRowOf(rows) ?? rows[0] ?? { line: 1, cells: [] };
  const headings = cells.filter(Boolean).map(shown);
  const more = headings.length > HEADINGS_SHOWN ? ` and ${headings.length - HEADINGS_SHOWN} more` : '';
  return `The headings on line ${line} are ${headings.slice(0, HEADINGS_SHOWN).join(', ')}${more}.`;
}

/** The headings that `--columns` names. They are a line of CSV, so that one with a comma can be quoted. */
function parseHeadings(columns: string): string[] {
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
