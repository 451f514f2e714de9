import type { Profile } from '@baize/client';
import { plural, t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { type PointerEvent, useState } from 'react';
import { gridFor } from '../design/chart-grid.js';
import { formatChips } from '../design/chips.js';
import { Notice } from '../design/notice.js';
import '../design/chart.css';
import { formatWhen } from '../design/when.js';

/** The balance after each hand. Hands are evenly spaced, or an evening's play would be one spike in a week. */
export function ChipChart({ history }: { history: Profile['chipHistory'] }) {
  const [picked, pick] = useState<number | null>(null);
  const lastIndex = history.length - 1;
  const index = Math.min(picked ?? lastIndex, lastIndex);
  const [first, point, last] = [history[0], history[index], history[lastIndex]];
  if (!first || !point || !last || lastIndex < 1) {
    return (
      <Notice icon="history">
        <p>
          <Trans>The chart starts after a couple of hands.</Trans>
        </p>
      </Notice>
    );
  }

  const grid = gridFor(history.map(({ chips }) => chips));
  const [top, bottom] = [Math.max(...grid), Math.min(...grid)];
  const x = (at: number) => (100 * at) / lastIndex;
  const y = (chips: number) => (100 * (top - chips)) / (top - bottom);
  const line = history.map(({ chips }, at) => `${x(at).toFixed(2)},${y(chips).toFixed(2)}`).join(' ');
  const follow = ({ currentTarget, clientX }: PointerEvent) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    pick(Math.max(0, Math.round(((clientX - left) / width) * lastIndex)));
  };

  const [chips, when] = [point.chips, formatWhen(point.at)];
  return (
    <figure className="chart">
      <figcaption>
        <Plural
          value={chips}
          one={
            <Trans>
              <strong>#</strong> chip on {when}
            </Trans>
          }
          other={
            <Trans>
              <strong>#</strong> chips on {when}
            </Trans>
          }
        />
      </figcaption>
      <div className="chart__scale" aria-hidden="true">
        {grid.map((chips) => (
          <span key={chips}>{formatChips(chips)}</span>
        ))}
      </div>
      <div
        className="chart__plot"
        onPointerMove={follow}
        onPointerDown={follow}
        onPointerLeave={({ pointerType }) => pointerType === 'mouse' && pick(null)}
      >
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <linearGradient id="chart-wash" x2="0" y2="1">
            <stop stopColor="var(--brass)" stopOpacity="0.3" />
            <stop offset="1" stopColor="var(--brass)" stopOpacity="0" />
          </linearGradient>
          <path d={grid.map((chips) => `M0 ${y(chips)}H100`).join('')} stroke="var(--line)" />
          <polygon points={`0,100 ${line} 100,100`} fill="url(#chart-wash)" />
          <polyline points={line} fill="none" stroke="var(--brass)" strokeWidth="2" strokeLinejoin="round" />
        </svg>
        {/* Lets the keyboard and a screen reader walk along the line. */}
        <input
          type="range"
          className="visually-hidden"
          aria-label={t`Chips after each hand`}
          aria-valuetext={plural(chips, { one: `# chip on ${when}`, other: `# chips on ${when}` })}
          max={lastIndex}
          value={index}
          onChange={({ target }) => pick(target.valueAsNumber)}
        />
        <i style={{ left: `${x(index)}%`, top: `${y(point.chips)}%` }} />
      </div>
      <div className="chart__span" aria-hidden="true">
        <span>{formatWhen(first.at)}</span>
        <span>{formatWhen(last.at)}</span>
      </div>
    </figure>
  );
}
