import { formatChips } from '../../design/chips.js';
import { useShortcuts } from '../use-shortcuts.js';

interface Props {
  min: number;
  max: number;
  /** Whether `max` is all that the player has. */
  isAllIn: boolean;
  value: number;
  /** Kept as typed, since "1" on the way to "15" may be below the minimum, and "1.5" is not 15. */
  typed: string | null;
  onChange: (amount: number | string) => void;
}

/** The ends of the range, and two round amounts between them. */
function presetsFor(min: number, max: number): number[] {
  const round = Array.from({ length: String(max).length }, (_, power) =>
    [1, 2, 2.5, 5].map((step) => step * 10 ** power),
  );
  const inside = round.flat().filter((amount) => Number.isInteger(amount) && amount > min && amount < max);
  const between = [0.45, 0.75].flatMap((share) => inside[Math.floor(share * inside.length)] ?? []);
  return [...new Set([min, ...between, max])];
}

export function AmountPicker({ min, max, isAllIn, value: amount, typed, onChange }: Props) {
  const presets = presetsFor(min, max);
  const nudge = (by: number) => () => onChange(amount + by);
  useShortcuts({
    ...Object.fromEntries(presets.map((preset, index) => [index + 1, () => onChange(preset)])),
    '+': nudge(1),
    '=': nudge(1),
    '-': nudge(-1),
  });

  return (
    <div className="amount-picker" role="group" aria-label="Amount">
      {presets.map((preset) => (
        <button
          key={preset}
          type="button"
          className="button button--small"
          aria-pressed={preset === amount}
          onClick={() => onChange(preset)}
        >
          {preset < max ? formatChips(preset) : isAllIn ? 'All in' : 'Max'}
        </button>
      ))}
      <input
        type="range"
        aria-label="Amount"
        min={min}
        max={max}
        value={amount}
        disabled={min === max}
        onChange={({ target }) => onChange(target.valueAsNumber)}
      />
      <input
        className="field"
        inputMode="numeric"
        aria-label={`Amount, ${min} to ${max}`}
        autoComplete="off"
        maxLength={20}
        value={typed ?? amount}
        onFocus={({ target }) => target.select()}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
          // To the button rather than through it: it shows the amount as it was understood.
          event.preventDefault();
          event.currentTarget.closest('.dock')?.querySelector<HTMLElement>('.button--primary')?.focus();
        }}
        onChange={({ target }) => onChange(target.value)}
      />
    </div>
  );
}
