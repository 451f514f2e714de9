import type { TableOptions } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { formatChips } from '../design/numbers.js';

/** What a table is played for, in a few words. */
export function stakesOf(options: TableOptions): string {
  if ('minBet' in options) {
    const [least, most] = [formatChips(options.minBet), formatChips(options.maxBet)];
    return t`Bets ${least}–${most}`;
  }
  const [small, big] = [formatChips(options.smallBlind), formatChips(options.bigBlind)];
  return options.freeChips ? t`Blinds ${small}/${big}, free chips` : t`Blinds ${small}/${big}`;
}
