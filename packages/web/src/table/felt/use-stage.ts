import type { Table } from '@baize/client';
import { useEffect, useState } from 'react';
import { positionOf } from '../../games/naming.js';
import { isShowingHandOf, Stage, type Step } from './stage.js';

/** A stage that follows a live table. */
export function useStage(table: Table, viewerId: string | null): Stage {
  const [stage] = useState(() => new Stage(table.view));
  useEffect(() => {
    stage.cutTo(table.view);
    const play = (step: Step) => {
      // The others may deal again at once. Someone who is not in that hand still sees how their own ended.
      const isLeftOut = step.event.type === 'started' && positionOf(step.view.hand, viewerId) < 0;
      if (isLeftOut && isShowingHandOf(stage.scene, viewerId)) stage.seeOut(step.view);
      else stage.play([step], table.choices.length > 0);
    };
    const stops = [table.on('event', play), table.on('snapshot', (view) => stage.cutTo(view))];
    return () => stops.forEach((stop) => stop());
  }, [table, stage, viewerId]);
  return stage;
}
