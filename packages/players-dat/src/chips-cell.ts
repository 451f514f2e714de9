import type { CellReading } from './player-row.js';

/** The most that a row can hold. */
const MAX_CHIPS = 1_000_000_000;

export type DecimalMark = '.' | ',';

const SPELLINGS = {
  '.': /^(\d+|[1-9]\d{0,2}(?:[, ']\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3}|(?=\.\d))(?:\.(\d*))?(e[+-]?\d+)?$/,
  ',': /^(\d+|[1-9]\d{0,2}(?:[. ']\d{3})+)(?:,(\d*))?(e[+-]?\d+)?$/,
};

function valueWith(mark: DecimalMark, cell: string): number | undefined {
  const text = cell
    .normalize('NFKC')
    .toLowerCase()
    .replaceAll('’', "'")
    .replace(/^['+]|\s*chips?$/g, '');
  const minus = /^[-−–]\s*(.*)$|^\((.*)\)$/.exec(text);
  const match = SPELLINGS[mark].exec(minus?.[1] ?? minus?.[2] ?? text);
  // Nobody groups thousands before an exponent, so the mark in 1.500E+03 is a decimal one.
  if (!match || (match[3] && /\D/.test(match[1] ?? ''))) return undefined;
  const size = Number(`0${(match[1] ?? '').replace(/\D/g, '')}.${match[2] ?? ''}${match[3] ?? ''}`);
  return minus && size > 0 ? -size : size;
}

export function isNumber(cell: string): boolean {
  return (valueWith('.', cell) ?? valueWith(',', cell)) !== undefined;
}

/** The decimal mark that a cell gives away, as 12,50 and 1.000.000 do and 1.000 does not. */
export function decimalMarkOf(cell: string): DecimalMark | undefined {
  if (!/[.,]/.test(cell)) return undefined;
  const [point, comma] = [valueWith('.', cell), valueWith(',', cell)];
  if (point === undefined) return comma === undefined ? undefined : ',';
  return comma === undefined ? '.' : undefined;
}

/** `mark` is the decimal mark that the rest of the file is known to use. */
export function readChips(cell: string, mark: DecimalMark | undefined): CellReading<number> {
  if (/^\d{1,9}$/.test(cell)) return { value: Number(cell) };
  if (cell === '') return { fault: 'are missing' };
  const [point, comma] = [valueWith('.', cell), valueWith(',', cell)];
  let value = point ?? comma;
  if (point !== undefined && comma !== undefined && point !== comma) {
    // A file's habit may settle that a mark groups thousands, but never shrinks 1.000 to one chip.
    value = Math.abs(point) > Math.abs(comma) ? point : comma;
    if (mark !== (value === point ? '.' : ',')) {
      return { fault: `could mean ${point} or ${comma}; write the number without separators` };
    }
  }
  if (value === undefined) return { fault: 'are not a number' };
  if (value < 0) return { fault: 'are negative' };
  if (value > MAX_CHIPS) return { fault: `are too large: the limit is ${MAX_CHIPS.toLocaleString('en')}` };
  return Number.isInteger(value) ? { value } : { fault: 'are a fraction, not a whole number' };
}
