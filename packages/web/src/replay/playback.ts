import { foldEvent, type ReplayFrame, type TableView } from '@baize/rules';
import { useEffect, useEffectEvent, useState } from 'react';
import { Stage, useScene } from '../table/felt/stage.js';

/** How long playing rests on each decision. */
const REST_MS = 1400;

export type Playback = ReturnType<typeof usePlayback>;

/** Moves through a hand's frames: one step forward is animated as it was in play, and any other move is a cut. */
export function usePlayback(opening: TableView, frames: ReplayFrame[]) {
  const viewAt = (at: number) => frames[at]?.view ?? opening;
  const [stage] = useState(() => new Stage(viewAt(0)));
  const [index, setIndex] = useState(0);
  const [wantsPlay, setWantsPlay] = useState(false);
  const { isBehind } = useScene(stage);
  const last = frames.length - 1;
  const isPlaying = wantsPlay && index < last;

  const show = (wanted: number) => {
    const target = Math.max(0, Math.min(wanted, last));
    if (target === index) return;
    setIndex(target);
    if (target !== index + 1) return stage.cutTo(viewAt(target));
    let view = viewAt(index);
    stage.cutTo(view);
    const steps = frames[target]?.events.map((event) => ({ event, view: (view = foldEvent(view, event)) }));
    stage.play(steps ?? [], false);
  };
  const playOn = useEffectEvent(() => show(index + 1));
  useEffect(() => {
    if (!isPlaying || isBehind) return;
    const timer = setTimeout(() => playOn(), REST_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, isBehind, index]);

  return {
    stage,
    index,
    last,
    isPlaying,
    goTo: (target: number) => {
      setWantsPlay(false);
      show(target);
    },
    toggle: () => {
      setWantsPlay(!isPlaying);
      if (!isPlaying) show(index === last ? 0 : index + 1);
    },
  };
}
