import type { Account } from '@baize/client';
import { useEffect, useState } from 'react';
import { useSeconds } from '../session/use-seconds.js';

/** Whole seconds until an account may refill again, by the server's calendar, since this device's may be wrong. */
export function useRefillWait(account: Account | null, isNeeded: boolean): number {
  const opensAt = isNeeded && account?.nextRefillAt ? Date.parse(account.nextRefillAt) : null;
  const [aheadMs, setAheadMs] = useState(0);
  useEffect(() => {
    if (opensAt === null) return;
    fetch('/healthz', { cache: 'no-store' }).then(
      ({ headers }) => setAheadMs(Date.parse(headers.get('date') ?? '') - Date.now() || 0),
      () => setAheadMs(0),
    );
  }, [opensAt]);
  return useSeconds(opensAt, () => Date.now() + aheadMs) ?? 0;
}
