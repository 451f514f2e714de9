import type { ContestState } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Icon } from '../design/icon.js';
import { formatWait } from '../design/numbers.js';
import { useCountdown } from './use-contest.js';

/** Nothing, where there is no time limit. */
export function TimeLeft({ state }: { state: ContestState }) {
  const seconds = useCountdown(state, 'endsAt');
  if (seconds === null) return null;
  const time = formatWait(seconds);
  return (
    <span role="timer">
      <Icon name={state.pausedAt === null ? 'clock' : 'pause'} size="1.1em" /> {t`${time} left`}
    </span>
  );
}
