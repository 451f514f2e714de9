import { useEffect, useState } from 'react';

const TICK_MS = 10_000;

/** A count that rises every so often while the tab is in view, to refresh what the server does not push. */
export function useTicks(everyMs = TICK_MS): number {
  const [ticks, setTicks] = useState(0);
  useEffect(() => {
    const tick = () => document.hidden || setTicks((count) => count + 1);
    const timer = setInterval(tick, everyMs);
    document.addEventListener('visibilitychange', tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener('visibilitychange', tick);
    };
  }, [everyMs]);
  return ticks;
}
