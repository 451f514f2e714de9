type Cell = string | number;

/** Lines up a table: numbers to the right, text to the left. */
export function inColumns(rows: Cell[][]): string[] {
  const widths: number[] = [];
  for (const row of rows)
    row.forEach((cell, at) => (widths[at] = Math.max(widths[at] ?? 0, String(cell).length)));
  const last = rows.at(-1) ?? [];
  const pad = (cell: Cell, at: number) =>
    typeof last[at] === 'number'
      ? String(cell).padStart(widths[at] ?? 0)
      : String(cell).padEnd(widths[at] ?? 0);
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}
