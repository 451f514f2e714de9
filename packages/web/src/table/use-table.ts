import { BaizeError, type Room, type Table } from '@baize/client';
import { useCallback, useEffect, useState, useSyncExternalStore } from 'react';
import { useRoom } from '../session/session.js';

type Answer = { table: Table; refusal?: never } | { table?: never; refusal: BaizeError };

/** A room hands everyone the same `Table`, so only the last to let go may close it. */
const holds = new Set<{ room: Room; tableId: string }>();

/** Watches a table for as long as the component lives. Null until the server has answered. */
export function useTable(tableId: string, invite: string | null): [Answer | null, () => void] {
  const room = useRoom();
  const [attempt, setAttempt] = useState(0);
  const [answered, setAnswered] = useState<{ room: Room; answer: Answer } | null>(null);

  useEffect(() => {
    const hold = { room, tableId };
    holds.add(hold);
    const take = (answer: Answer) => holds.has(hold) && setAnswered({ room, answer });
    let stop: (() => void) | undefined;
    const watching = room.watch(tableId, { invite }).then(
      (table) => {
        take({ table });
        stop = table.on(
          'change',
          ({ ended }) => ended && ended.code !== 'closed' && take({ refusal: ended }),
        );
        return table;
      },
      (refusal: unknown) => {
        if (!(refusal instanceof BaizeError)) throw refusal;
        if (refusal.code !== 'closed') take({ refusal });
      },
    );
    return () => {
      holds.delete(hold);
      void watching.then((table) => {
        stop?.();
        if (![...holds].some((other) => other.room === room && other.tableId === tableId)) table?.close();
      });
    };
  }, [room, tableId, invite, attempt]);

  return [answered?.room === room ? answered.answer : null, () => setAttempt((count) => count + 1)];
}

export function useTableState(table: Table): Table['state'] {
  const subscribe = useCallback((listener: () => void) => table.on('change', listener), [table]);
  return useSyncExternalStore(subscribe, () => table.state);
}
