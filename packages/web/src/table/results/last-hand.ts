import type { HandCheck } from '@baize/client';
import type { HandView, TableView } from '@baize/rules';
import { useState } from 'react';

export interface FinishedHand {
  hand: HandView;
  check: HandCheck;
}

/** The last hand that was shown to its end, which the table forgets as soon as the next one starts. */
export function useLastHand({ hand }: TableView, check: HandCheck | null): FinishedHand | null {
  const [last, setLast] = useState<FinishedHand | null>(null);
  if (hand?.result && check?.handId === hand.id && check !== last?.check) setLast({ hand, check });
  return last;
}
