import type { Table } from '@baize/client';
import type { Person } from '@baize/rules';
import { useEffect, useState } from 'react';
import { useTableState } from '../use-table.js';

const RECHECK_MS = 2000;

/** For the host: those who watch with an account. The count can stay the same while they change, so it is polled. */
export function useSpectators(table: Table): Person[] {
  const { view, presence } = useTableState(table);
  const [spectators, setSpectators] = useState<Person[]>([]);
  useEffect(() => {
    let isWanted = true;
    const ask = () =>
      void table.spectators().then(
        (found) => isWanted && setSpectators(found),
        // The last list stands until the next try.
        () => undefined,
      );
    ask();
    const timer = setInterval(ask, RECHECK_MS);
    return () => {
      isWanted = false;
      clearInterval(timer);
    };
  }, [table, presence]);
  return spectators.filter(({ playerId }) => !view.seats.some((seat) => seat?.playerId === playerId));
}
