import type { TableSummary } from '@baize/client';
import { useRef, useState } from 'react';
import { useSettling } from '../design/use-settling.js';
import { TableRow } from './table-row.js';

/**
 * The server reorders tables as seats fill. Here they keep their order while someone may be aiming at one: under a
 * mouse, and always on a touch screen, which cannot see a finger coming.
 */
export function SteadyRows({
  tables,
  busy = false,
  own,
}: {
  tables: TableSummary[];
  busy?: boolean;
  own?: boolean;
}) {
  const list = useRef<HTMLUListElement>(null);
  useSettling(list, 'li');
  const [isTouched] = useState(() => matchMedia('(any-pointer: coarse)').matches);
  const [isHovered, setHovered] = useState(false);
  const [order, setOrder] = useState<string[]>([]);
  const place = ({ id }: TableSummary) => (order.includes(id) ? order.indexOf(id) : order.length);
  const rows = isTouched || isHovered ? tables.toSorted((a, b) => place(a) - place(b)) : tables;
  const ids = rows.map(({ id }) => id);
  if (ids.join() !== order.join()) setOrder(ids);

  return (
    <ul
      ref={list}
      className="rows"
      aria-busy={busy}
      onPointerEnter={() => setHovered(true)}
      onPointerLeave={() => setHovered(false)}
    >
      {rows.map((table) => (
        <TableRow key={table.id} table={table} own={own} />
      ))}
    </ul>
  );
}
