import type { HandCheck, Table } from '@baize/client';
import type { HandView, TableView } from '@baize/rules';
import { useEffect, useState } from 'react';

export interface FinishedHand {
  hand: HandView;
  check: HandCheck;
}

interface Finished {
  last: FinishedHand | null;
  /** The latest hand that failed its check. */
  failed: FinishedHand | null;
}

function noteFinished(before: Finished, { view: { hand }, check }: Table['state']): Finished {
  if (!hand || check?.handId !== hand.id || check === before.last?.check) return before;
  const last = { hand, check };
  return { last, failed: check.verdict === 'failed' ? last : before.failed };
}

/**
 * Finished hands, which the table forgets as soon as the next one starts. They are taken from the table, since the
 * stage may skip a hand and no failed check must be missed; but one is held back while `shown` is still playing it.
 */
export function useFinishedHands(table: Table, shown: TableView): Finished {
  const [finished, setFinished] = useState(() => noteFinished({ last: null, failed: null }, table.state));
  useEffect(() => {
    const note = () => {
      const { state } = table;
      setFinished((before) => noteFinished(before, state));
    };
    note();
    return table.on('check', note);
  }, [table]);
  const ifShown = (one: FinishedHand | null) =>
    one?.hand.id === shown.hand?.id && !shown.hand?.result ? null : one;
  return { last: ifShown(finished.last), failed: ifShown(finished.failed) };
}
