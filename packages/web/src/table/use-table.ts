import type { BaizeError, Room, Table } from '@baize/client';
import { useState } from 'react';
import { useRoom } from '../session/session.js';
import { useLiveState, useWatched } from '../session/use-watched.js';

interface Answer {
  table: Table | undefined;
  refusal: BaizeError | undefined;
}

/** Watches a table for as long as the component lives, by default as this tab. Null until the server has answered. */
export function useTable(
  tableId: string,
  invite: string | null,
  through?: Room,
): [Answer | null, () => void] {
  const own = useRoom();
  const room = through ?? own;
  const [attempt, setAttempt] = useState(0);
  const watch = () => room.watch(tableId, { invite });
  const answer = useWatched(room, `table ${tableId}`, watch, `${attempt} ${invite}`);
  return [
    answer?.room === room ? { table: answer.subject, refusal: answer.refusal } : null,
    () => setAttempt((count) => count + 1),
  ];
}

export const useTableState = (table: Table): Table['state'] => useLiveState(table);
