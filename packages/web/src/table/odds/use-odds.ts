import type { Odds, TableView } from '@baize/rules';
import { useEffect, useState } from 'react';

export interface OddsQuestion {
  id: number;
  view: TableView;
  position: number;
}

export interface OddsAnswer {
  id: number;
  odds: Odds | null;
}

let worker: Worker | undefined;
let lastId = 0;

const decisionOf = (view: TableView, position: number) =>
  `${view.hand?.id} ${view.hand?.turn?.id} ${position}`;

/** The odds at an open decision, worked out off the page's thread. Null until known, and where there are none. */
export function useOdds(view: TableView | null, position: number): Odds | null {
  const [known, setKnown] = useState<{ decision: string; odds: Odds | null } | null>(null);
  useEffect(() => {
    if (!view) return;
    const id = ++lastId;
    const listener = ({ data }: MessageEvent<OddsAnswer>) => {
      if (data.id === id) setKnown({ decision: decisionOf(view, position), odds: data.odds });
    };
    worker ??= new Worker(new URL('./odds.worker.ts', import.meta.url), { type: 'module' });
    worker.addEventListener('message', listener);
    worker.postMessage({ id, view, position } satisfies OddsQuestion);
    return () => worker?.removeEventListener('message', listener);
  }, [view, position]);
  return view && known?.decision === decisionOf(view, position) ? known.odds : null;
}
