import { useCallback, useSyncExternalStore } from 'react';
import { Icon } from '../../design/icon.js';
import { useRoom } from '../../session/session.js';
import './clock.css';

const TICK_MS = 200;
const URGENT_SECONDS = 5;

/** Whole seconds until a time on the room's clock, whatever this device's own clock says. */
export function useSecondsUntil(time: number | null): number | null {
  const room = useRoom();
  const subscribe = useCallback(
    (tick: () => void) => {
      const timer = time === null ? undefined : setInterval(tick, TICK_MS);
      return () => clearInterval(timer);
    },
    [time],
  );
  return useSyncExternalStore(subscribe, () =>
    time === null ? null : Math.max(0, Math.ceil((time - room.now()) / 1000)),
  );
}

export function Clock({ deadline, turnSeconds }: { deadline: number; turnSeconds: number }) {
  // A deadline includes time for the cards to be shown, which is not the player's to count.
  const seconds = Math.min(useSecondsUntil(deadline) ?? 0, turnSeconds);
  return (
    <span
      className="turn-clock"
      role="timer"
      aria-label={`${seconds} seconds left`}
      data-urgent={seconds <= URGENT_SECONDS || undefined}
      style={{ backgroundSize: `${(100 * seconds) / turnSeconds}% 100%` }}
    >
      <Icon name="clock" size="1.1em" />
      {seconds}s
    </span>
  );
}
