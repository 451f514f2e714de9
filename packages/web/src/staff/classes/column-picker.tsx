import type { ClassListRow } from '@baize/protocol';
import { Name } from '../../design/name.js';

interface Props {
  headings: ClassListRow | undefined;
  rows: ClassListRow[];
  /** In the order in which they were ticked. */
  picked: number[];
  onChange: (picked: number[]) => void;
}

/** The columns that have anything in them. */
export const filledColumns = (rows: ClassListRow[]): number[] =>
  [...new Set(rows.flatMap(({ cells }) => cells.flatMap((cell, at) => (cell ? at : []))))].sort(
    (a, b) => a - b,
  );

export function ColumnPicker({ headings, rows, picked, onChange }: Props) {
  return (
    <fieldset className="columns">
      <legend>Which columns hold the name? Tick the first name’s first.</legend>
      <div>
        {filledColumns(rows).map((column) => (
          <label key={column}>
            <input
              type="checkbox"
              checked={picked.includes(column)}
              onChange={({ target }) =>
                onChange(target.checked ? [...picked, column] : picked.filter((other) => other !== column))
              }
            />
            <span>
              <Name oneLine>{headings?.cells[column] || `Column ${column + 1}`}</Name>
              <small className="one-line" dir="auto">
                {rows.findLast(({ cells }) => cells[column])?.cells[column]}
              </small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
