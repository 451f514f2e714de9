import { type ContestOptions, takesTurns } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { introductions } from '../games/introductions.js';

/** Where the deal goes round, a table plays on until everyone has had it equally often. */
export function lengthOf({ game, rounds, hands }: ContestOptions): string {
  const length = takesTurns(game)
    ? t`${plural(rounds, { one: '# round', other: '# rounds' })} of at least ${plural(hands, { one: '# hand', other: '# hands' })}`
    : t`${plural(rounds, { one: '# round', other: '# rounds' })} of ${plural(hands, { one: '# hand', other: '# hands' })}`;
  return `${introductions[game].title()} · ${length}`;
}
