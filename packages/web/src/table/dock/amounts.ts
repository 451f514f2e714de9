import { t } from '@lingui/core/macro';
import { formatChips } from '../../design/numbers.js';
import type { Size } from '../../games/presentation.js';
import { readWholeNumber } from '../../words/numbers.js';

/** What is typed is never changed into another bet: it is the amount, or there is none. */
export function amountFrom(given: string | number | null, min: number, max: number) {
  const wanted = typeof given === 'string' ? readWholeNumber(given) : given;
  const value = Math.max(min, Math.min(wanted ?? min, max));
  return { value, isValid: typeof given !== 'string' || wanted === value };
}

/** The ends of the range, and two round amounts between them. */
export function roundSizes(min: number, max: number, mostLabel: string): Size[] {
  const round = Array.from({ length: String(max).length }, (_, power) =>
    [1, 2, 2.5, 5].map((step) => step * 10 ** power),
  );
  const inside = round.flat().filter((amount) => Number.isInteger(amount) && amount > min && amount < max);
  const between = [0.45, 0.75].flatMap((share) => inside[Math.floor(share * inside.length)] ?? []);
  return [...new Set([min, ...between, max])].map((amount) => ({
    amount,
    label: amount < max ? formatChips(amount) : mostLabel,
  }));
}

export function askForAmount(least: number, most: number): string {
  const [min, max] = [formatChips(least), formatChips(most)];
  return least === most ? t`Type ${min}.` : t`Type a whole number from ${min} to ${max}.`;
}
