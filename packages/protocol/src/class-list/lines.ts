import { headingRowOf } from './columns.js';
import { type ClassListRow, filledCells, hasLetters, holdsForMost } from './rows.js';
import { isTotalWord } from './words.js';

/** Why a line is not taken for a pupil. `extraCells` is for a row that is wider than its headings. */
export type LeftOut = 'above' | 'heading' | 'noName' | 'notAName' | 'total' | 'below' | 'extraCells';

export interface ListLine extends ClassListRow {
  /** What the chosen columns hold, without a list's numbering. */
  name: string;
  leftOut: LeftOut | null;
}

/** "1.", "(2)", "#3", a bullet or a box to tick. */
const NUMBERING = /^(?:\(?\d{1,4}\s?[.):、-]|#\d{1,4}|[-*+•·◦▪–—](?=\s))\s*(?:\[[ x]\]\s*)?(?=["“'(]?\p{L})/u;
const BARE_NUMBER = /^\d{1,4}\s+(?=\p{L})/u;
/** A Markdown fence or title, a comment, or a line that only rules off. */
const MARKUP = /^(?:```|~~~|#+\s|\/\/|sep=)|^[-=_*~:+|.\s]+$/;
/** What notes have and names don't: a label's colon, a date, a time, a count or an address. */
const NOTE = /[:：©@]|\d{4}|\d[./-]\d|^\d+\s|\d \p{L}+ \d/u;
const MAX_NAME_WORDS = 8;

function namesIn(rows: ClassListRow[], columns: number[]): string[] {
  const names = rows.map(({ cells }) => columns.flatMap((column) => cells[column] || []).join(' '));
  const numbering = holdsForMost(names, (name) => BARE_NUMBER.test(name)) ? BARE_NUMBER : NUMBERING;
  return names.map((name) => name.replace(numbering, ''));
}

/** Judges a name beside the list's others, since a teacher may list "Pupil 1" to "Pupil 30", or just numbers. */
function oddityTest(names: string[]): (name: string, isAtAnEnd: boolean) => boolean {
  const standsOut = (test: (name: string) => boolean) => (holdsForMost(names, test) ? () => false : test);
  const lacksLetters = standsOut((name) => !hasLetters(name) && !/\p{So}/u.test(name));
  const isNote = standsOut((name) => NOTE.test(name) || name.split(' ').length > MAX_NAME_WORDS);
  const hasDigit = standsOut((name) => /\d/.test(name));
  // A digit after a name that is also listed without it tells two pupils apart.
  const isNamesake = (name: string) => names.includes(/^(.*?)\W*\d+\W*$/.exec(name)?.[1] ?? '');
  return (name, isAtAnEnd) =>
    MARKUP.test(name) ||
    lacksLetters(name) ||
    isNote(name) ||
    (isAtAnEnd && hasDigit(name) && !isNamesake(name));
}

function usualWidth(rows: ClassListRow[]): number {
  const widths = rows.map((row) => filledCells(row).length).sort((a, b) => a - b);
  return widths[Math.floor(widths.length * 0.75)] ?? 0;
}

/** Where a table without headings starts: after any titles, which are single cells over a wider table. */
function firstRowOf(rows: ClassListRow[]): number {
  const first = rows.findIndex((row) => filledCells(row).length > 1);
  const isSetOff = (rows[first]?.line ?? 0) - (rows[first - 1]?.line ?? 0) > 1;
  return usualWidth(rows) > (isSetOff ? 1 : 2) ? first : 0;
}

/** Marks what an export puts under its table: the last rows, narrower than the rest, once something sets them off. */
function markFooter(body: ListLine[]): void {
  const widths = body.map((row) => filledCells(row).length);
  const usual = usualWidth(body);
  const steps = body.map(({ line }, at) => line - (body[at - 1]?.line ?? line - 1));
  const areGapsRare = !holdsForMost(steps, (step) => step > 1);
  const tableEnd = body.findLastIndex(({ leftOut }, at) => !leftOut && (widths[at] ?? 0) >= usual);
  let isBelow = false;
  body.forEach((row, at) => {
    if (at <= tableEnd || tableEnd === -1) return;
    isBelow ||=
      (areGapsRare && (steps[at] ?? 0) > 1) || row.leftOut !== null || (widths[at] === 1 && usual > 2);
    if (isBelow && (row.leftOut === null || row.leftOut === 'extraCells')) row.leftOut = 'below';
  });
}

/** Says of every row whether it is a pupil's, when these columns hold the name, and otherwise why not. */
export function sortLines(
  rows: ClassListRow[],
  columns: number[],
  headings = headingRowOf(rows),
): ListLine[] {
  const start = headings ? rows.indexOf(headings) + 1 : firstRowOf(rows);
  const names = [...namesIn(rows.slice(0, start), columns), ...namesIn(rows.slice(start), columns)];
  const isOdd = oddityTest(names.slice(start).filter((name) => name && !MARKUP.test(name)));
  const headingText = headings && names[start - 1]?.toLowerCase();

  function reasonToLeaveOut(row: ClassListRow, name: string, at: number): LeftOut | null {
    if (row === headings || (name && name.toLowerCase() === headingText)) return 'heading';
    if (at < start) return 'above';
    if ([name, filledCells(row)[0] ?? ''].some(isTotalWord)) return 'total';
    if (!name) return 'noName';
    const isAlone = filledCells(row).length === 1;
    if (isOdd(name, isAlone && (at === start || at === rows.length - 1))) return 'notAName';
    return headings && row.cells.slice(headings.cells.length).some(Boolean) ? 'extraCells' : null;
  }

  const lines = rows.map((row, at) => {
    const name = names[at] ?? '';
    return { ...row, name, leftOut: reasonToLeaveOut(row, name, at) };
  });
  markFooter(lines.slice(start));
  return lines;
}
