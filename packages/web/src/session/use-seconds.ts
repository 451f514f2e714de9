import { useCallback, useSyncExternalStore } from 'react';

const TICK_MS = 200;

/** Whole seconds until a time on some clock, counting down to 0. */
export function useSeconds(time: number | null, now: () => number): number | null {
  const subscribe = useCallback(
    (tick: () => void) => {
      const timer = time === null ? undefined : setInterval(tick, TICK_MS);
      return () => clearInterval(timer);
    },
    [time],
  );
  return useSyncExternalStore(subscribe, () =>
    time === null ? null : Math.max(0, Math.ceil((time - now()) / 1000)),
  );
}
