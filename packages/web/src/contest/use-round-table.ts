import type { ContestState, Room, Table } from '@baize/client';
import { useEffect, useEffectEvent, useState } from 'react';
import { useTable } from '../table/use-table.js';

/** Time for the last cards to be turned over and the result to be read, and for shared cards to be run out first. */
const LAST_HAND_MS = 7000;
const RUN_OUT_MS = 4000;
const RETRY_MS = 1000;

/**
 * Watches one of a contest's tables. It closes with its last hand, which stays on show a while before `onDone`. One that
 * is gone while the contest says that it plays, as after a lost commit, is asked for again.
 */
export function useRoundTable(
  { me, tables }: ContestState,
  tableId: string,
  onDone: () => void,
  through?: Room,
): Table | null {
  const [answer, watchAgain] = useTable(tableId, null, through);
  const [table, setTable] = useState<Table | null>(null);
  if (answer?.table && answer.table !== table) setTable(answer.table);

  const refusal = answer?.refusal;
  const isPlaying = me?.tableId === tableId || tables.some((other) => other.tableId === tableId);
  const isExpected = isPlaying && refusal?.code === 'no_such_table';
  const moveOn = useEffectEvent(() => (isExpected ? watchAgain() : onDone()));
  useEffect(() => {
    if (!refusal) return;
    const hand = table?.view.closed ? table.view.hand : null;
    const lastHandMs = !hand ? 0 : LAST_HAND_MS + (hand.board?.length ? RUN_OUT_MS : 0);
    const timer = setTimeout(() => moveOn(), isExpected ? RETRY_MS : lastHandMs);
    return () => clearTimeout(timer);
  }, [refusal, isExpected, table]);
  return table;
}
