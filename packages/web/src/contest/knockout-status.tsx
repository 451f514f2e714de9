import type { ContestState } from '@baize/client';
import { plural, t } from '@lingui/core/macro';
import { formatChips, formatWait } from '../design/numbers.js';
import { useCountdown } from './use-contest.js';
import { isKnockout } from './words.js';

/** The time to the next level, who is left and what they hold. Nothing, but in a knockout that is being played. */
export function KnockoutStatus({ state }: { state: ContestState }) {
  const { options, status, stillIn, averageStack, end } = state;
  const seconds = useCountdown(state, 'nextRoundAt');
  const lastCall = useCountdown(state, 'lastCallAt');
  if (!isKnockout(options) || status !== 'playing') return null;
  const [time, average] = [formatWait(lastCall ?? seconds ?? 0), formatChips(averageStack)];
  if (lastCall !== null) return <span role="timer">{t`Ends in ${time}`}</span>;
  return (
    <>
      {seconds !== null && !end && <span role="timer">{t`Next level ${time}`}</span>}
      <span>{plural(stillIn, { one: '# left', other: '# left' })}</span>
      <span>{t({ message: `Average ${average}`, comment: 'the average stack of chips' })}</span>
    </>
  );
}
