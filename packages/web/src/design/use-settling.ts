import { type RefObject, useLayoutEffect, useRef } from 'react';

/** Nobody aims at something this fast, so a press within this time was meant for what was there before. */
const SETTLE_MS = 600;

/** Where an element is laid out, however it is scrolled or animated. */
const topOf = (element: Element | null): number =>
  element instanceof HTMLElement ? element.offsetTop + topOf(element.offsetParent) : 0;

/** Each of a box's `rows` (a selector) takes no presses for a moment after it has appeared or been pushed elsewhere. */
export function useSettling(box: RefObject<HTMLElement | null>, rows: string): void {
  const tops = useRef(new WeakMap<Element, number>());
  const hasSettled = useRef(false);
  useLayoutEffect(() => {
    const look = () => {
      // A dialog is laid out only once it has been opened, which is after its children's effects.
      if (!box.current?.offsetParent) return;
      for (const row of box.current.querySelectorAll(rows)) {
        const top = topOf(row);
        const hasMoved = !(Math.abs(top - (tops.current.get(row) ?? NaN)) < 2);
        if (hasMoved && hasSettled.current) row.animate({ pointerEvents: ['none', 'none'] }, SETTLE_MS);
        tops.current.set(row, top);
      }
      hasSettled.current = true;
    };
    look();
    // What comes and goes around the box moves it too.
    const observer = new ResizeObserver(look);
    for (const around of [box.current?.closest('dialog, .page'), document.querySelector('.notices')])
      if (around) observer.observe(around);
    return () => observer.disconnect();
  });
}
