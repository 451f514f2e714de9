import { CsvError, type Options, parse } from 'csv-parse/sync';

type Row = { line: number; cells: string[] };

/** No name holds one of the first three, so they count wherever they stand. */
const DELIMITERS = ['\t', ';', '|', ','];
const LENIENT = { trim: true, relax_quotes: true, relax_column_count: true };

/** Null if its quotation marks are not those of a CSV file. */
function parseRows(text: string, options: Options): Row[] | null {
  const rows: Row[] = [];
  try {
    parse(text, {
      ...LENIENT,
      ...options,
      on_record: (cells, { lines }) => void rows.push({ line: lines, cells }),
    });
    return rows;
  } catch (error) {
    if (error instanceof CsvError) return null;
    throw error;
  }
}

/** The cells of one line. A quotation mark that doesn't wrap a cell is part of its text. */
export const cellsOf = (line: string, delimiter = ','): string[] =>
  parseRows(line, { delimiter })?.[0]?.cells ?? line.split(delimiter);

/** What parts the columns, or undefined for a plain list, in which a name may have a comma. */
function delimiterOf(lines: string[]): string | undefined {
  const unquoted = lines.filter((line) => line.trim()).map((line) => line.replace(/"[^"]*"/g, 'x').trim());
  const linesWith = (delimiter: string) => unquoted.filter((line) => line.includes(delimiter)).length;
  const most = Math.max(...DELIMITERS.map(linesWith));
  // In a file of semicolons, each line may have a decimal comma or a "Rook, Ida" too.
  const delimiter = DELIMITERS.find((each) => linesWith(each) > most / 2);
  if (delimiter !== ',') return delimiter;
  const isProse = !unquoted.some((line) => /,[^\s,]/.test(line));
  return isProse && most <= unquoted.length / 2 ? undefined : delimiter;
}

/** The rows of pasted names, a spreadsheet's export or a Markdown table. */
export function rowsOfText(whole: string): Row[] {
  const lines = whole.split(/\r\n|[\r\n]/);
  const text = lines.join('\n');
  const delimiter = delimiterOf(lines);
  const lineByLine = (split: (line: string) => string[]) =>
    lines.map((line, at) => ({ line: at + 1, cells: split(line) }));
  if (delimiter === '|') return lineByLine((line) => cellsOf(line.replace(/^\s*\|/, ''), delimiter));
  if (delimiter) return parseRows(text, { delimiter }) ?? lineByLine((line) => cellsOf(line, delimiter));

  const isOneName = (cells: string[]) => !cells.slice(1).some(Boolean);
  const saved = parseRows(text, { relax_quotes: false });
  if (saved?.every(({ cells }) => isOneName(cells))) return saved;
  return lineByLine((line) => (isOneName(cellsOf(line)) ? cellsOf(line) : [line]));
}
