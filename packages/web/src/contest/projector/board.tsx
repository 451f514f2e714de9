import type { Contest, ContestState } from '@baize/client';
import { t } from '@lingui/core/macro';
import { ChipCount } from '../../design/chips.js';
import { Entrant, Rank } from '../standings/entrant.js';
import { noteOf } from '../words.js';
import './board.css';
import { useTurningPages } from './use-turning-pages.js';

const LINES = 10;

export function Board({ contest, state }: { contest: Contest; state: ContestState }) {
  const { options, offset } = state;
  const { lines, range } = useTurningPages(contest, state, LINES);
  // It may be the name that they were removed for.
  const shown = lines.map((line) => (line.left === 'removed' ? { ...line, name: t`An entrant` } : line));
  return (
    <section className="wall-standings" aria-label={t`Standings`}>
      <ol key={offset}>
        {shown.map((line, index) => (
          // A line keeps its element as it changes place, and so slides there.
          <li
            key={line.playerId}
            style={{ top: `${(100 * index) / LINES}%` }}
            data-out={(line.rank !== 1 && !!noteOf(line, options)) || undefined}
          >
            <Rank rank={line.rank} />
            <Entrant line={line} among={shown} />
            {(line.rank === null || line.absence) && <small>{noteOf(line, options)}</small>}
            {line.rank !== null && line.chips > 0 && <ChipCount value={line.chips} />}
          </li>
        ))}
      </ol>
      {range && <p>{range}</p>}
    </section>
  );
}
