import { type ClassListRow, filledCells, hasLetters, holdsForMost } from './rows.js';
import { isHeadingWord } from './words.js';

/** How many rows of titles may stand above the headings. */
const MAX_TITLE_ROWS = 12;

const isValue = (cell: string) => /^[^\p{L}]*\d[^\p{L}]*$|@/u.test(cell);

/** Whether a row has words over a column that goes on in numbers or e-mail addresses. */
function labelsValues(row: ClassListRow, below: ClassListRow[]): boolean {
  if (filledCells(row).some(isValue)) return false;
  return row.cells.some((cell, column) => {
    const values = below.flatMap(({ cells }) => cells[column] || []);
    return cell.length > 1 && hasLetters(cell) && values.length > 0 && values.every(isValue);
  });
}

/** The row of headings, if the list has one. A row that might be a pupil's is not taken for it. */
export function headingRowOf(rows: ClassListRow[]): ClassListRow | undefined {
  const isWide = (row: ClassListRow) => filledCells(row).length > 1;
  const opening = rows.slice(0, MAX_TITLE_ROWS);
  const candidates = rows.some(isWide) ? opening.filter(isWide) : opening;
  // A line such as "Class,7B" above the table has a heading's word too.
  const byWords = candidates.find(
    (row) =>
      row.cells.some(isHeadingWord) &&
      !filledCells(row).some((cell) => /^\d/.test(cell) && row.cells.length < 3),
  );
  if (byWords) return byWords;
  const [first] = candidates;
  return first && isWide(first) && labelsValues(first, rows.slice(rows.indexOf(first) + 1))
    ? first
    : undefined;
}

/** The columns that could hold a name. Where there is just one, nobody need be asked. */
export function nameColumnsOf(rows: ClassListRow[]): number[] {
  const filled = [...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))))];
  const isWords = (column: number) => {
    const cells = rows.flatMap((row) => row.cells[column] || []);
    return headingRowOf(rows) !== undefined || holdsForMost(cells, hasLetters);
  };
  const withWords = filled.filter(isWords);
  return (withWords.length > 0 ? withWords : filled).sort((a, b) => a - b);
}
