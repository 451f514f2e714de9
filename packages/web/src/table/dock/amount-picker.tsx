import { t } from '@lingui/core/macro';
import { useRef } from 'react';
import '../../design/slider.css';
import type { Size } from '../../games/presentation.js';
import { useShortcuts } from '../use-shortcuts.js';
import './amount-picker.css';

interface Props {
  min: number;
  max: number;
  sizes: Size[];
  /** What + and − change the amount by. */
  step: number;
  value: number;
  /** Kept as typed, since "1" on the way to "15" may be below the minimum, and "1.5" is not 15. */
  typed: string | null;
  onChange: (amount: number | string) => void;
}

export function AmountPicker({ min, max, sizes, step, value: amount, typed, onChange }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const nudge = (by: number) => () => onChange(amount + by * step);
  useShortcuts({
    ...Object.fromEntries(sizes.map((size, index) => [index + 1, () => onChange(size.amount)])),
    a: () => field.current?.focus(),
    '+': nudge(1),
    '=': nudge(1),
    '-': nudge(-1),
  });

  return (
    <div className="amount-picker" role="group" aria-label={t`Amount`}>
      {sizes.map((size) => (
        <button
          key={size.label}
          type="button"
          className="button button--small"
          aria-pressed={size === sizes.findLast((other) => other.amount === amount)}
          onClick={() => onChange(size.amount)}
        >
          {size.label}
        </button>
      ))}
      <input
        type="range"
        className="slider"
        aria-label={t`Amount`}
        min={min}
        max={max}
        value={amount}
        disabled={min === max}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <input
        ref={field}
        className="field"
        inputMode="numeric"
        aria-label={t`Amount, ${min} to ${max}`}
        autoComplete="off"
        maxLength={20}
        value={typed ?? amount}
        onFocus={({ target }) => target.select()}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          // To the button rather than through it: it shows the amount as it was understood.
          event.preventDefault();
          event.currentTarget.closest('.dock, form')?.querySelector<HTMLElement>('.button--primary')?.focus();
        }}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
