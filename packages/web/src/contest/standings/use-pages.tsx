import type { Contest } from '@baize/client';
import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { formatChips } from '../../design/numbers.js';
import { Pager, usePaging } from '../../design/pager.js';
import { useLiveState } from '../../session/use-watched.js';
import { useLines } from '../use-contest.js';

/** Has the contest's state hold one page of its lines, and gives the buttons that turn it. */
export function usePages(contest: Contest, lines: number): ReactNode {
  const { status, entrants } = useLiveState(contest);
  const paging = usePaging<number>(`${status} ${lines}`);
  const offset = paging.cursor ?? 0;
  useLines(contest, offset, lines);
  const end = Math.min(offset + lines, entrants);
  return (
    <Pager paging={paging} next={end < entrants ? end : null} words={[t`Back`, t`More`]}>
      {end > offset && `${formatChips(offset + 1)}–${formatChips(end)}`}
    </Pager>
  );
}
