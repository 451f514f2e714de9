import { stringify } from 'csv-stringify/sync';

/** A spreadsheet would take such text for a number, a date or a truth value. The library sees to formulas. */
const LOOKS_LIKE_A_VALUE =
  /^[\p{Sc}(.,]*\s*\d|^(true|false)$|^(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)\w*\W*\d+$/iu;

/** A CSV file in which text stays text and numbers stay numbers, when a spreadsheet opens it. */
export const spreadsheetOf = (rows: (string | number | null)[][]): string =>
  stringify(
    rows.map((row) =>
      row.map((cell) => (typeof cell === 'string' && LOOKS_LIKE_A_VALUE.test(cell) ? `'${cell}` : cell)),
    ),
    // Quotes keep a cell whole where a spreadsheet splits at semicolons, so that no formula can start inside it.
    { bom: true, escape_formulas: true, quoted_match: ';', record_delimiter: 'windows' },
  );
