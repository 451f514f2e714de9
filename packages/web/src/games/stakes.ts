import type { TableOptions } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../design/numbers.js';

/** For the games in which a bet lies between the table's limits. */
export function betLimits(options: TableOptions): string {
  if (!('minBet' in options)) return '';
  const [min, max] = [formatChips(options.minBet), formatChips(options.maxBet)];
  return t`Bets ${min}–${max}`;
}
