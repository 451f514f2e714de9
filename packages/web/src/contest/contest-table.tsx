import type { Contest, ContestState } from '@baize/client';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { useLiveState } from '../session/use-watched.js';
import type { Scene } from '../table/felt/stage.js';
import { LiveTable } from '../table/live-table.js';
import { Waiting } from '../table/waiting.js';
import { HostControls } from './host-controls.js';
import { Invitation } from './invitation.js';
import { Standings } from './standings/standings.js';
import { TimeLeft } from './time-left.js';
import { useIsHost } from './use-contest.js';
import { useRoundTable } from './use-round-table.js';
import { WithdrawButton } from './withdraw-button.js';
import { handOf, placeOf, roundOf } from './words.js';

const LINES = 10;

/** One's own rank, which would give a result away if it moved before the cards have been shown. */
function Progress({ state, scene: { view, isBehind } }: { state: ContestState; scene: Scene }) {
  const now = state.me?.rank ?? null;
  const [rank, setRank] = useState(now);
  if (!isBehind && rank !== now) setRank(now);
  const isSeated = view.seats.some((seat) => seat?.playerId === state.me?.playerId);
  return (
    <>
      {rank && isSeated && <b>{placeOf(rank, state.entrants)}</b>}
      <span>{handOf(view.hand?.number ?? 1, view.contest?.hands ?? 1, state.end)}</span>
      <TimeLeft state={state} />
    </>
  );
}

interface Props {
  contest: Contest;
  tableId: string;
  /** The table has closed, or the viewer has asked for the standings. */
  onDone: () => void;
}

export function ContestTable({ contest, tableId, onDone }: Props) {
  const state = useLiveState(contest);
  const isHost = useIsHost(state);
  const table = useRoundTable(state, tableId, onDone);
  const part = table?.view.contest;
  if (!part) return <Waiting title={t`Finding the table…`} />;
  return (
    <LiveTable
      table={table}
      contest={{
        contest,
        state,
        heading: roundOf(part.round, state.options),
        progress: (scene) => <Progress state={state} scene={scene} />,
        invitation: <Invitation state={state} />,
        standings: <Standings contest={contest} lines={LINES} />,
        hostControls: isHost && <HostControls contest={contest} />,
        withdrawal: <WithdrawButton contest={contest} />,
        leave: onDone,
      }}
    />
  );
}
