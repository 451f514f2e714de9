// What the console's preview and the command line read alike in a class list.

/** A row that has something in it. */
export interface ClassListRow {
  line: number;
  cells: string[];
}

/** The first row of more than one cell. A list without one has a single column. */
export const headingRowOf = (rows: ClassListRow[]): ClassListRow | undefined =>
  rows.find(({ cells }) => cells.filter(Boolean).length > 1);

/** The cells of these columns, in the order given. Empty if they all are. */
export const nameIn = ({ cells }: ClassListRow, columns: number[]): string =>
  columns.flatMap((column) => cells[column] || []).join(' ');
