import { i18n } from '../words/i18n.js';

/** Rounding never turns a long shot into "never", or a near thing into "always". */
export function percent(chance: number, digits = 1): string {
  const shares = new Intl.NumberFormat(i18n.locale, { style: 'percent', maximumFractionDigits: digits });
  const step = 10 ** -(digits + 2);
  if (chance > 1e-12 && chance < step / 2) return `<${shares.format(step)}`;
  if (chance < 1 - 1e-12 && chance >= 1 - step / 2) return `>${shares.format(1 - step)}`;
  return shares.format(chance);
}
