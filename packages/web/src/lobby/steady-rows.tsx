import type { TableSummary } from '@baize/client';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import { TableRow } from './table-row.js';

/** Nobody aims at something this fast, so a press within this time was meant for what was there before. */
const SETTLE_MS = 600;

/** A row that has just been pushed into another's place takes no presses for a moment. */
function useSettling(list: RefObject<HTMLElement | null>): void {
  const tops = useRef(new WeakMap<Element, number>());
  const hasSettled = useRef(false);
  useLayoutEffect(() => {
    const look = () => {
      for (const row of list.current?.children ?? []) {
        const top = row.getBoundingClientRect().top + scrollY;
        const hasMoved = !(Math.abs(top - (tops.current.get(row) ?? NaN)) < 2);
        if (hasMoved && hasSettled.current) row.animate({ pointerEvents: ['none', 'none'] }, SETTLE_MS);
        tops.current.set(row, top);
      }
      hasSettled.current = true;
    };
    look();
    // What comes and goes above the list moves it too.
    const observer = new ResizeObserver(look);
    for (const box of [list.current?.closest('.page'), document.querySelector('.notices')])
      if (box) observer.observe(box);
    return () => observer.disconnect();
  });
}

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
  useSettling(list);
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
