import type { Table } from '@baize/client';
import { useEffect, useState } from 'react';
import type { Situation } from './situation.js';

/** Why this account's seat went, until it has one again. */
export function useLostSeat(table: Table): Situation['lostSeat'] {
  const [reason, setReason] = useState<Situation['lostSeat']>(null);
  useEffect(() => {
    const numberNow = () => (table.seat ? table.view.seats.indexOf(table.seat) : -1);
    let held = numberNow();
    const stops = [
      table.on(
        'event',
        ({ event }) => event.type === 'left' && event.seat === held && setReason(event.reason),
      ),
      table.on('snapshot', () => held >= 0 && !table.seat && setReason('unseen')),
      table.on('change', () => (held = numberNow()) >= 0 && setReason(null)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [table]);
  return table.state.removed ? 'removed' : reason;
}
