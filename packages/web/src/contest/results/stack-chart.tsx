import type { ContestState } from '@baize/client';
import { type ContestStanding, markedName } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { gridFor } from '../../design/chart-grid.js';
import { PersonName } from '../../design/name.js';
import { formatChips } from '../../design/numbers.js';
import '../../design/chart.css';
import { isKnockout } from '../words.js';
import './stack-chart.css';

const COLOURS = { leaders: ['var(--brass)', '#c9d0d2', '#d49a6a'], picked: '#6fd3ff' };
const MAX_TICKS = 6;

/** Chips at the start and after each round, from the round before the entrant's first. */
function pointsOf({ stacks, startChips }: ContestStanding): [round: number, chips: number][] {
  const played = stacks.flatMap((chips, index): [number, number][] =>
    chips === null ? [] : [[index + 1, chips]],
  );
  return [[(played[0]?.[0] ?? stacks.length + 1) - 1, startChips], ...played];
}

/** A line for everyone on the page of standings. The leaders' are in colour, and so is one more: at first one's own. */
export function StackChart({ state, leaders }: { state: ContestState; leaders: ContestStanding[] }) {
  const { standings, me, options, round } = state;
  const top = leaders.filter(({ rank }) => rank !== null).slice(0, COLOURS.leaders.length);
  const lines = [
    ...new Map([...top, ...standings, ...(me ? [me] : [])].map((line) => [line.playerId, line])).values(),
  ].filter(({ absence }) => absence !== 'didNotPlay');
  const names = lines.map(markedName);
  const [pickedId, pick] = useState(me?.playerId ?? '');
  const picked = lines.find(({ playerId }) => playerId === pickedId);

  const grid = gridFor([options.stack, ...lines.flatMap((line) => pointsOf(line).map(([, chips]) => chips))]);
  const [high, low] = [Math.max(...grid), Math.min(...grid)];
  const y = (chips: number) => (100 * (high - chips)) / (high - low);
  const draw = (line: ContestStanding, stroke: string, strokeWidth: number) => (
    <polyline
      key={line.playerId}
      points={pointsOf(line)
        .map(([at, chips]) => `${(100 * at) / round},${y(chips)}`)
        .join(' ')}
      {...{ stroke, strokeWidth }}
    />
  );
  const coloured = top.map((line, index) => [line, COLOURS.leaders[index] ?? ''] as const);
  const tickEvery = Math.ceil(round / MAX_TICKS);

  return (
    <figure className="chart stack-chart">
      <div className="chart__scale" aria-hidden="true">
        {grid.map((chips) => (
          <span key={chips}>{formatChips(chips)}</span>
        ))}
      </div>
      <div className="chart__plot">
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          role="img"
          aria-label={t`Each player’s chips after each round`}
        >
          <path d={grid.map((chips) => `M0 ${y(chips)}H100`).join('')} stroke="var(--line)" />
          <g opacity="0.55">{lines.map((line) => draw(line, 'var(--line-strong)', 1))}</g>
          <g>{coloured.toReversed().map(([line, colour]) => draw(line, colour, 2.5))}</g>
          {picked && draw(picked, COLOURS.picked, 3)}
        </svg>
      </div>
      <div className="chart__span" aria-hidden="true">
        {Array.from({ length: round + 1 }, (_, at) => (
          <span key={at}>
            {at === 0
              ? t({ message: 'Start', context: 'a chart’s first point' })
              : (round - at) % tickEvery === 0 &&
                at >= tickEvery &&
                (isKnockout(options)
                  ? formatChips(at)
                  : t({ message: `R${at}`, comment: 'short for Round' }))}
          </span>
        ))}
      </div>
      <figcaption>
        <ul>
          {[
            ...coloured.filter(([line]) => line.playerId !== pickedId),
            ...(picked ? [[picked, COLOURS.picked] as const] : []),
          ].map(([line, colour]) => (
            <li key={line.playerId}>
              <i style={{ background: colour }} />
              <PersonName person={line} oneLine among={names} />
              <span dir="ltr">
                {line.stacks
                  .slice(-MAX_TICKS)
                  .map((chips) => (chips === null ? '–' : formatChips(chips)))
                  .join(' → ')}
              </span>
            </li>
          ))}
        </ul>
        <select
          className="field"
          aria-label={t`Pick out a player`}
          value={picked ? pickedId : ''}
          onChange={({ target }) => pick(target.value)}
        >
          <option value="">{t`Pick out a player…`}</option>
          {lines.map((line) => (
            <option key={line.playerId} value={line.playerId} translate="no">
              {markedName(line)}
            </option>
          ))}
        </select>
      </figcaption>
    </figure>
  );
}
