import { paced } from './pacing.js';
import { cellValue, DELIMITERS, hasOpenQuote, splitCells, type Delimiter } from './cells.js';
import { decode, partLineEnd, type Line } from './lines.js';
import { holdsHash, isHash } from './password-cell.js';

export const MAX_LINE_CHARACTERS = 4096;
const SAMPLE_LINES = 300;
/** How many lines a quoted cell may run on for. */
const MAX_CELL_LINES = 8;

/** A line, or the few lines that a quoted line break joins, cut into values. */
export interface FileRecord {
  number: number;
  line: Line;
  text: string;
  end: string;
  values: string[];
}

/** At most a few hundred items, from all through the list. */
export function sampleOf<T>(items: readonly T[]): T[] {
  const stride = Math.ceil(items.length / SAMPLE_LINES);
  return items.filter((_, index) => index % stride === 0);
}

function textOf(line: Line): string {
  return partLineEnd(decode(line))[0].slice(0, MAX_LINE_CHARACTERS + 1);
}

export function detectDelimiter(lines: readonly Line[], fewestCells = 3): Delimiter {
  const texts = sampleOf(lines).map(textOf);
  const score = (delimiter: Delimiter) =>
    texts.reduce((sum, text) => {
      const values = splitCells(text, delimiter).map(cellValue);
      return values.length < fewestCells ? sum : sum + (values.some(isHash) ? 10 : 1);
    }, 0);
  return DELIMITERS.reduce((best, delimiter) => (score(delimiter) > score(best) ? delimiter : best));
}

/** Joins the lines of a quoted cell. A stray quote must not swallow the rows below it, so those end the search. */
function joinedAt(lines: readonly Line[], start: number, delimiter: Delimiter): Line[] | undefined {
  for (let count = 2; count <= MAX_CELL_LINES && start + count <= lines.length; count++) {
    const parts = lines.slice(start, start + count);
    const cells = splitCells(parts.map(textOf).join('\n'), delimiter);
    if (cells.some(hasOpenQuote)) continue;
    const broken = cells.filter((cell) => cell.includes('\n'));
    const isText = (cell: string) =>
      cell.trim().startsWith('"') && !holdsHash(cell) && cell.split(delimiter).length < 4;
    return broken.every(isText) ? parts : undefined;
  }
  return undefined;
}

export async function readRecords(lines: readonly Line[], delimiter: Delimiter): Promise<FileRecord[]> {
  const records: FileRecord[] = [];
  let next = 0;
  const recordOf = (line: Line, index: number) => {
    const [text, end] = partLineEnd(decode(line));
    const cells = splitCells(text.slice(0, MAX_LINE_CHARACTERS), delimiter);
    return { cells, record: { number: index + 1, line, text, end, values: cells.map(cellValue) } };
  };
  await paced(lines, (line, index) => {
    if (index < next) return;
    const { cells, record } = recordOf(line, index);
    const parts = record.text.includes('"') && cells.some(hasOpenQuote) && joinedAt(lines, index, delimiter);
    if (!parts) {
      records.push(record);
      return;
    }
    next = index + parts.length;
    const encoding = parts.find((part) => part.encoding !== 'utf8')?.encoding ?? 'utf8';
    records.push(recordOf({ bytes: Buffer.concat(parts.map((part) => part.bytes)), encoding }, index).record);
  });
  return records;
}
