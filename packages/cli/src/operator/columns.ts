import stringWidth from 'string-width';

type Cell = string | number;

/** Lines up a table by the room that its text takes on a terminal: numbers to the right, text to the left. */
export function inColumns(rows: Cell[][]): string[] {
  const widths: number[] = [];
  const measured = rows.map((row) => row.map((cell) => ({ cell, width: stringWidth(String(cell)) })));
  for (const row of measured) row.forEach(({ width }, at) => (widths[at] = Math.max(widths[at] ?? 0, width)));
  const last = rows.at(-1) ?? [];
  const pad = ({ cell, width }: { cell: Cell; width: number }, at: number) => {
    const spaces = ' '.repeat((widths[at] ?? 0) - width);
    return typeof last[at] === 'number' ? `${spaces}${cell}` : `${cell}${spaces}`;
  };
  return measured.map((row) => row.map(pad).join('  ').trimEnd());
}
