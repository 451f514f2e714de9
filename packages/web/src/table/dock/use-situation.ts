import type { Table } from '@baize/client';
import { type HandView, stackOf, type TableView } from '@baize/rules';
import { positionOf } from '../../games/naming.js';
import { useAccount, useRoomState } from '../../session/session.js';
import type { ContestFrame } from '../contest-frame.js';
import type { Dealing } from '../dealing-in.js';
import { useSecondsUntil } from '../felt/clock.js';
import { isShowingHandOf, type Scene } from '../felt/stage.js';
import type { FinishedHand } from '../results/last-hand.js';
import { useAsker } from '../use-asker.js';
import type { Situation } from './situation.js';
import type { Entries } from './use-entries.js';
import { useLostSeat } from './use-lost-seat.js';
import { useRefill } from './use-refill.js';

export interface Sources {
  table: Table;
  /** The table as it truly is, which may be ahead of the scene. */
  view: TableView;
  scene: Scene;
  dealing: Dealing;
  contest?: ContestFrame | undefined;
  lastHand: FinishedHand | null;
  lastPlayed: HandView | null;
}

export function useSituation(
  { table, view, scene, dealing, contest, lastHand, lastPlayed }: Sources,
  { amount, doubted, plan }: Entries,
): Situation {
  const viewer = useAccount();
  const viewerId = viewer?.id ?? null;
  const isSeeingOut = isShowingHandOf(scene, viewerId) && positionOf(view.hand, viewerId) < 0;
  return {
    view,
    contest: contest?.state ?? null,
    viewer: viewer && { id: viewer.id, chips: stackOf(view, viewer.id) ?? viewer.chips },
    asker: useAsker(table.state),
    connection: useRoomState(({ status }) => status),
    isShowingCards: isSeeingOut || (scene.isBehind && !!view.hand?.result),
    lastHand: lastHand?.hand ?? null,
    lastPlayed,
    wish: dealing.isPlaying ? 'play' : dealing.hasSatOut ? 'sitOut' : null,
    lostSeat: useLostSeat(table),
    amount,
    doubted,
    plan,
    waitsForBlind: dealing.waitsForBlind,
    refill: useRefill(view),
    startsInSeconds: useSecondsUntil(view.next?.startsAt ?? null),
    hostAwayInSeconds: useSecondsUntil(view.hostAwayAt ?? null),
  };
}
