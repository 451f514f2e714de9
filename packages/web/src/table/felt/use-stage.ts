import type { Table } from '@baize/client';
import { useEffect, useState } from 'react';
import { Stage } from './stage.js';

/** A stage that follows a live table. */
export function useStage(table: Table): Stage {
  const [stage] = useState(() => new Stage(table.view));
  useEffect(() => {
    stage.cutTo(table.view);
    const stops = [
      table.on('event', (step) => stage.play([step], table.choices.length > 0)),
      table.on('snapshot', (view) => stage.cutTo(view)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [table, stage]);
  return stage;
}
