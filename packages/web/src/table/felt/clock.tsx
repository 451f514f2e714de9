import { plural, t } from '@lingui/core/macro';
import { Icon } from '../../design/icon.js';
import { useRoom, useRoomState } from '../../session/session.js';
import { useSeconds } from '../../session/use-seconds.js';
import './clock.css';

const URGENT_SECONDS = 5;

/**
 * Whole seconds until a time on the room's clock, whatever this device's own clock says. Null while the room is out
 * of reach, since its clock may have stopped.
 */
export function useSecondsUntil(time: number | null): number | null {
  const room = useRoom();
  const isOnline = useRoomState(({ status }) => status === 'online');
  return useSeconds(isOnline ? time : null, () => room.now());
}

export function Clock({ deadline, turnSeconds }: { deadline: number; turnSeconds: number }) {
  const left = useSecondsUntil(deadline);
  // A deadline includes time for the cards to be shown, which is not the player's to count.
  const seconds = Math.min(left ?? turnSeconds, turnSeconds);
  return (
    <span
      className="turn-clock"
      role="timer"
      translate="no"
      aria-label={
        left === null
          ? t`Time left is not known`
          : plural(seconds, { one: '# second left', other: '# seconds left' })
      }
      data-urgent={(left !== null && seconds <= URGENT_SECONDS) || undefined}
      style={{ backgroundSize: `${left === null ? 0 : (100 * seconds) / turnSeconds}% 100%` }}
    >
      <Icon name="clock" size="1.1em" />
      {left === null ? '–' : `${seconds}s`}
    </span>
  );
}
