import { deadlineFor, type Turn } from '@baize/rules';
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

function labelOf(seconds: number, isBanked: boolean): string {
  return isBanked
    ? plural(seconds, {
        one: '# second left, from the time bank',
        other: '# seconds left, from the time bank',
      })
    : plural(seconds, { one: '# second left', other: '# seconds left' });
}

/** The time that the player at `position` has left for a turn. Nothing if the turn has no limit. */
export function Clock({
  turn,
  position,
  turnSeconds,
}: {
  turn: Turn;
  position: number;
  turnSeconds: number;
}) {
  const deadline = deadlineFor(turn, position);
  const left = useSecondsUntil(deadline);
  const isBanked = useSecondsUntil(turn.bankFrom ?? null) === 0;
  if (deadline === null) return null;
  // A deadline includes time for the cards to be shown, which is not the player's to count.
  const seconds = Math.min(left ?? turnSeconds, turnSeconds);
  const label = left === null ? t`Time left is not known` : labelOf(seconds, isBanked);
  return (
    <span
      className="turn-clock"
      role="timer"
      translate="no"
      aria-label={label}
      title={isBanked ? label : undefined}
      data-banked={isBanked || undefined}
      data-urgent={(left !== null && seconds <= URGENT_SECONDS) || undefined}
      style={{ backgroundSize: `${left === null ? 0 : (100 * seconds) / turnSeconds}% 100%` }}
    >
      <Icon name={isBanked ? 'history' : 'clock'} size="1.1em" />
      {left === null ? '–' : t({ message: `${seconds}s`, comment: 'Seconds on a clock, as short as can be' })}
      {isBanked && <small>{t({ message: 'bank', context: 'time bank' })}</small>}
    </span>
  );
}
