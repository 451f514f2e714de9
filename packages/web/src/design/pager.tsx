import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Icon } from './icon.js';
import { formatChips } from './numbers.js';
import './pager.css';
import { useHistoryState } from './use-history-state.js';

export interface Paging<Cursor> {
  /** Where the present page starts. Undefined on the first. */
  cursor: Cursor | undefined;
  forward: (cursor: Cursor) => void;
  back: () => void;
}

/** Keeps the trail of cursors, so that one page at a time is held and the way back is known. `list` tells a page's lists apart. */
export function usePaging<Cursor>(list = ''): Paging<Cursor> {
  const [trail, setTrail] = useHistoryState<Cursor[]>(`pages:${list}`, []);
  return {
    cursor: trail.at(-1),
    forward: (cursor) => setTrail([...trail, cursor]),
    back: () => setTrail(trail.slice(0, -1)),
  };
}

/** Says which lines a page has: those after `offset`, up to `end`. */
export function rangeOf(offset: number, end: number, count: number): string {
  const [first, last, total] = [formatChips(offset + 1), formatChips(end), formatChips(count)];
  return t`${first}–${last} of ${total}`;
}

interface Props<Cursor> {
  paging: Paging<Cursor>;
  next: Cursor | null;
  words: [back: string, forward: string];
  children?: ReactNode;
}

export function Pager<Cursor>({ paging, next, words, children }: Props<Cursor>) {
  if (paging.cursor === undefined && next === null) return null;
  const turn = (button: HTMLElement, go: () => void) => {
    go();
    const list = button.closest('section');
    if (list && list.getBoundingClientRect().top < 0) list.scrollIntoView();
  };
  return (
    <div className="pager">
      <button
        className="button button--small"
        aria-disabled={paging.cursor === undefined}
        onClick={({ currentTarget }) => paging.cursor !== undefined && turn(currentTarget, paging.back)}
      >
        <Icon name="back" /> {words[0]}
      </button>
      <span role="status">{children}</span>
      <button
        className="button button--small"
        aria-disabled={next === null}
        onClick={({ currentTarget }) => next !== null && turn(currentTarget, () => paging.forward(next))}
      >
        {words[1]} <Icon name="forward" />
      </button>
    </div>
  );
}
