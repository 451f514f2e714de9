import type { Contest, ContestState } from '@baize/client';
import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useState } from 'react';
import { formatChips } from '../../design/numbers.js';
import { useLines } from '../use-contest.js';
import { isKnockout } from '../words.js';

/** The leaders, or the latest to arrive, are shown the longest. */
const PAGE_MS = { first: 10_000, later: 6000 };

/** The lines a page at a time and round again, so that everyone sees their name. A new `restartOn` shows the first page. */
export function useTurningPages(
  contest: Contest,
  { standings, offset, entrants, status, stillIn, options }: ContestState,
  size: number,
  restartOn?: number,
) {
  const [turn, setTurn] = useState({ start: 0, restartOn });
  if (turn.restartOn !== restartOn) setTurn({ start: 0, restartOn });
  // While a knockout is played, the room wants to see who is left.
  const shown = status === 'playing' && isKnockout(options) ? stillIn : entrants;
  useLines(contest, turn.start, size);
  const turnPage = useEffectEvent(() =>
    setTurn({ start: turn.start + size < shown ? turn.start + size : 0, restartOn }),
  );
  useEffect(() => {
    const timer = setTimeout(() => turnPage(), PAGE_MS[turn.start === 0 ? 'first' : 'later']);
    return () => clearTimeout(timer);
  }, [turn]);

  const lines = standings.slice(0, size);
  const [first, last, all] = [
    formatChips(offset + 1),
    formatChips(offset + lines.length),
    formatChips(entrants),
  ];
  return { lines, range: entrants > size ? t`${first}–${last} of ${all}` : null };
}
