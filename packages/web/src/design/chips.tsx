import { plural } from '@lingui/core/macro';
import { useEffect, useRef, useState } from 'react';
import './chips.css';
import { formatChips, formatRoughly } from './numbers.js';

export { formatChips };

const COUNT_MS = 600;

const formatSigned = (value: number): string => (value > 0 ? '+' : '') + formatChips(value);

/** Follows `value` by counting up or down to it. */
function useCount(value: number): number {
  const [shown, setShown] = useState(value);
  const latest = useRef(value);
  useEffect(() => {
    const from = latest.current;
    if (from === value) return;
    const show = (count: number) => setShown((latest.current = count));
    const atOnce = document.hidden || matchMedia('(prefers-reduced-motion: reduce)').matches;
    const startedAt = performance.now();
    let frame = 0;
    const step = () => {
      const progress = Math.min(1, (performance.now() - startedAt) / COUNT_MS);
      show(Math.round(value - (value - from) * (1 - progress) ** 3));
      if (progress < 1) frame = requestAnimationFrame(step);
    };
    if (!atOnce) frame = requestAnimationFrame(step);
    // A tab in the background gets no frames, and must still show the right number.
    const timer = setTimeout(show, atOnce ? 0 : COUNT_MS, value);
    return () => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
    };
  }, [value]);
  return shown;
}

function Chip() {
  return (
    <svg className="chip" viewBox="0 0 20 20" aria-hidden="true">
      <circle cx="10" cy="10" r="10" fill="var(--brass)" />
      <g fill="none" stroke="var(--on-brass)">
        <circle cx="10" cy="10" r="8.2" strokeWidth="2.2" strokeDasharray="3 5.59" opacity="0.75" />
        <circle cx="10" cy="10" r="4.8" opacity="0.5" />
      </g>
    </svg>
  );
}

/** A chip and a number that counts up and down. `data-chips` always holds the number that it is heading for. */
export function ChipCount({ value, className = '' }: { value: number; className?: string }) {
  const count = useCount(value);
  return (
    <span
      className={`chip-count ${className}`}
      data-chips={value}
      data-rough={formatRoughly(count)}
      translate="no"
    >
      <Chip />
      <span className="chip-count__exact">{formatChips(count)}</span>
      <span className="visually-hidden"> {plural(value, { one: 'chip', other: 'chips' })}</span>
    </span>
  );
}

/** A gain or a loss. The sign says which; the colour only repeats it. */
export function Net({ value }: { value: number }) {
  const tone = value > 0 ? 'net--gain' : value < 0 ? 'net--loss' : '';
  return (
    <span className={`net ${tone}`} translate="no">
      {formatSigned(useCount(value))}
    </span>
  );
}
