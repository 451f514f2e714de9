// What `baize players enrol` asks for by flags, where the console has a preview.
import { shown } from '@baize/players-dat';
import {
  type ClassList,
  type ClassListRow,
  headingRowOf,
  type ListLine,
  nameColumnsOf,
  sortLines,
} from '@baize/protocol';
import { foldSpelling } from '@baize/rules';
import { cellsOf } from './text-rows.js';

const COLUMNS_SHOWN = 20;

export interface ListFlags {
  /** Headings or column numbers, as a line of CSV, so that a heading with a comma can be quoted. */
  columns?: string | undefined;
  /** Numbers of lines. */
  take?: number[] | undefined;
  leaveOut?: number[] | undefined;
}

function describeColumns(rows: ClassListRow[]): string {
  const headings = headingRowOf(rows);
  const row = headings ?? rows.find(({ cells }) => cells.filter(Boolean).length > 1) ?? rows[0];
  const cells = row?.cells.flatMap((cell, at) => (cell ? `${shown(cell)} (${at + 1})` : [])) ?? [];
  const more = cells.length > COLUMNS_SHOWN ? ` and ${cells.length - COLUMNS_SHOWN} more` : '';
  const start = headings ? `The headings on line ${row?.line} are` : `The columns on line ${row?.line} hold`;
  return `${start} ${cells.slice(0, COLUMNS_SHOWN).join(', ')}${more}.`;
}

function byHeadings(rows: ClassListRow[], wanted: string[]): ListLine[] {
  const keysOf = ({ cells }: ClassListRow) => cells.map(foldSpelling);
  const keys = wanted.map(foldSpelling);
  const headings = rows.find((row) => keys.every((key) => keysOf(row).includes(key)));
  if (!headings)
    throw new Error(`No line has the headings ${shown(wanted.join(','))}. ${describeColumns(rows)}`);
  const found = keysOf(headings);
  const twice = keys.find((key) => found.indexOf(key) !== found.lastIndexOf(key));
  if (twice)
    throw new Error(
      `Line ${headings.line} has the heading ${shown(twice)} twice. Give the columns by number.`,
    );
  return sortLines(
    rows,
    keys.map((key) => found.indexOf(key)),
    headings,
  );
}

function byColumns(rows: ClassListRow[], columns: string | undefined): ListLine[] {
  if (columns === undefined) {
    const possible = nameColumnsOf(rows);
    if (possible.length === 1) return sortLines(rows, possible);
    throw new Error(
      `The list has several columns: say with --columns which hold the name, by heading or by number. ${describeColumns(rows)}`,
    );
  }
  if (columns.split('"').length % 2 === 0)
    throw new Error('--columns has a quotation mark that is never closed.');
  const wanted = cellsOf(columns).filter((each) => each.trim());
  if (wanted.length === 0) throw new Error('--columns names no heading.');
  if (!wanted.every((each) => /^\d+$/.test(each))) return byHeadings(rows, wanted);
  const picked = wanted.map((number) => Number(number) - 1);
  const empty = picked.find((column) => !rows.some(({ cells }) => cells[column]));
  if (empty !== undefined) throw new Error(`Column ${empty + 1} has nothing in it. ${describeColumns(rows)}`);
  return sortLines(rows, picked);
}

/** Every line of a list, as taken or left out. `chosen` is the reason for one that `--leave-out` names. */
export function linesByFlags(
  { rows, question }: ClassList,
  { columns, take = [], leaveOut = [] }: ListFlags,
) {
  if (question) {
    const cause =
      question.about === 'sheet' ? 'The workbook has several sheets' : 'The file is not Unicode text';
    const answers = question.answers.map(({ value, sample }) => `${value} gives ${shown(sample)}`);
    throw new Error(`${cause}: say with --${question.about} which is right. ${answers.join('; ')}.`);
  }
  const lines = byColumns(rows, columns).map(({ line, name, cells, leftOut }) => ({
    ...{ line, name, text: name || cells.filter(Boolean).join(', ') },
    leftOut: leaveOut.includes(line) ? ('chosen' as const) : take.includes(line) && name ? null : leftOut,
  }));
  const unknown = [...take, ...leaveOut].find((number) => !lines.some(({ line }) => line === number));
  if (unknown !== undefined) throw new Error(`The list has nothing on line ${unknown}.`);
  const shifted = lines.find(({ leftOut }) => leftOut === 'extraCells');
  if (shifted)
    throw new Error(
      `Line ${shifted.line} has more cells than there are headings. Put a name with a comma in quotes.`,
    );
  return lines;
}
