import { type ContestOptions, type Stakes, takesTurns } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { formatChips, formatWait } from '../design/numbers.js';
import { introductions } from '../games/introductions.js';
import { isKnockout } from './words.js';

/** Where the deal goes round, a table plays on until everyone has had it equally often. */
function formatOf(options: ContestOptions): string {
  const { game, rounds, hands, levelSeconds = 0 } = options;
  const level = formatWait(levelSeconds);
  if (isKnockout(options))
    return t({ message: `Knockout, with levels of ${level}`, comment: 'level is a time such as 2:30' });
  return takesTurns(game)
    ? t`${plural(rounds, { one: '# round', other: '# rounds' })} of at least ${plural(hands, { one: '# hand', other: '# hands' })}`
    : t`${plural(rounds, { one: '# round', other: '# rounds' })} of ${plural(hands, { one: '# hand', other: '# hands' })}`;
}

export const lengthOf = (options: ContestOptions): string =>
  `${introductions[options.game].title()} · ${formatOf(options)}`;

/** 5/10 for blinds, and 10–30 for bets. */
export const figuresOf = (stakes: Stakes): string =>
  'bigBlind' in stakes
    ? `${formatChips(stakes.smallBlind)}/${formatChips(stakes.bigBlind)}`
    : `${formatChips(stakes.minBet)}–${formatChips(stakes.maxBet)}`;

export function stakesOf(stakes: Stakes): string {
  const figures = figuresOf(stakes);
  if (!('bigBlind' in stakes)) return t`Bets ${figures}`;
  const ante = formatChips(stakes.ante);
  return stakes.ante > 0 ? t`Blinds ${figures}, ante ${ante}` : t`Blinds ${figures}`;
}
