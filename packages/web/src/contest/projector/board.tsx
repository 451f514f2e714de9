import type { Contest } from '@baize/client';
import { useEffect, useEffectEvent, useState } from 'react';
import { ChipCount } from '../../design/chips.js';
import { formatChips } from '../../design/numbers.js';
import { useLiveState } from '../../session/use-watched.js';
import { Entrant, Rank } from '../standings/entrant.js';
import { useLines } from '../use-contest.js';
import { noteOf } from '../words.js';

const LINES = 10;
/** The leaders are shown the longest. */
const PAGE_MS = { first: 10_000, later: 6000 };

/** The standings, a page at a time and round again, so that everyone sees their name. */
export function Board({ contest }: { contest: Contest }) {
  const { standings, offset, entrants } = useLiveState(contest);
  const [turn, setTurn] = useState({ start: 0 });
  useLines(contest, turn.start, LINES);
  const turnPage = useEffectEvent(() =>
    setTurn({ start: turn.start + LINES < entrants ? turn.start + LINES : 0 }),
  );
  useEffect(() => {
    const timer = setTimeout(() => turnPage(), PAGE_MS[turn.start === 0 ? 'first' : 'later']);
    return () => clearTimeout(timer);
  }, [turn]);

  const lines = standings.slice(0, LINES);
  return (
    <section className="board" aria-label="Standings">
      <ol key={offset}>
        {lines.map((line, index) => (
          // A line keeps its element as it changes place, and so slides there.
          <li
            key={line.playerId}
            style={{ top: `${(100 * index) / LINES}%` }}
            data-out={!!noteOf(line) || undefined}
          >
            <Rank rank={line.rank} />
            {/* It may be the name that they were removed for. */}
            <Entrant line={line.left === 'removed' ? { ...line, name: 'An entrant' } : line} />
            {line.left ? <small>{noteOf(line)}</small> : <ChipCount value={line.chips} />}
          </li>
        ))}
      </ol>
      {entrants > LINES && (
        <p>
          {formatChips(offset + 1)}–{formatChips(offset + lines.length)} of {formatChips(entrants)}
        </p>
      )}
    </section>
  );
}
