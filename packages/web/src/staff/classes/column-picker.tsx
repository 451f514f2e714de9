import type { ClassListRow } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { Name } from '../../design/name.js';

interface Props {
  headings: ClassListRow | undefined;
  rows: ClassListRow[];
  columns: number[];
  /** In the order in which they were ticked. */
  picked: number[];
  onChange: (picked: number[]) => void;
}

const numbered = (number: number) => t`Column ${number}`;

export function ColumnPicker({ headings, rows, columns, picked, onChange }: Props) {
  return (
    <fieldset className="columns">
      <legend>{t`Which columns hold the name? Tick the first name’s first.`}</legend>
      <div>
        {columns.map((column) => (
          <label key={column}>
            <input
              type="checkbox"
              checked={picked.includes(column)}
              onChange={({ target }) =>
                onChange(target.checked ? [...picked, column] : picked.filter((other) => other !== column))
              }
            />
            <span>
              <Name oneLine>{headings?.cells[column] || numbered(column + 1)}</Name>
              <small className="one-line" dir="auto">
                {rows.slice(Math.floor(rows.length / 2)).find(({ cells }) => cells[column])?.cells[column]}
              </small>
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
