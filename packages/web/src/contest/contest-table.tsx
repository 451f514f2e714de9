import type { Contest, ContestState } from '@baize/client';
import { stakesAt } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useCallback, useSyncExternalStore } from 'react';
import { useLiveState } from '../session/use-watched.js';
import type { ContestFrame } from '../table/contest-frame.js';
import type { Scene } from '../table/felt/stage.js';
import { LiveTable } from '../table/live-table.js';
import { Waiting } from '../table/waiting.js';
import { HostControls } from './host-controls.js';
import { Invitation } from './invitation.js';
import { KnockoutStatus } from './knockout-status.js';
import { Standings } from './standings/standings.js';
import { figuresOf } from './terms.js';
import { TimeLeft } from './time-left.js';
import { useIsHost } from './use-contest.js';
import { useHeld } from './use-held.js';
import { useRoundTable } from './use-round-table.js';
import { WithdrawButton } from './withdraw-button.js';
import { handOf, isKnockout, levelOf, ordinal, placeOf, roundOf } from './words.js';

const LINES = 10;

function Progress({ state: live, scene: { view, isBehind } }: { state: ContestState; scene: Scene }) {
  const state = useHeld(live, isBehind);
  const { me, options, entrants } = state;
  const isSeated = view.seats.some((seat) => seat?.playerId === me?.playerId);
  return (
    <>
      {me?.rank && isSeated && <b>{isKnockout(options) ? ordinal(me.rank) : placeOf(me.rank, entrants)}</b>}
      <KnockoutStatus state={state} />
      {(!isKnockout(options) || state.end) && (
        <span>{handOf(view.hand?.number ?? 1, view.contest?.hands ?? 1, state.end)}</span>
      )}
      <TimeLeft state={state} />
    </>
  );
}

/** A new level waits for the table's next hand, so this goes by the table's. */
const headingOf = ({ options }: ContestState, round: number): string =>
  isKnockout(options)
    ? `${levelOf(round)} · ${figuresOf(stakesAt(options, round))}`
    : roundOf(round, options);

interface Props {
  contest: Contest;
  tableId: string;
  /** The table has closed, and its last hand has been shown. */
  onClosed: () => void;
  /** The viewer has asked for the standings. */
  onLeave: () => void;
  onShowing?: ContestFrame['onShowing'];
}

export function ContestTable({ contest, tableId, onClosed, onLeave, onShowing }: Props) {
  const state = useLiveState(contest);
  const isHost = useIsHost(state);
  const table = useRoundTable(state, tableId, onClosed);
  const subscribe = useCallback(
    (listener: () => void) => table?.on('change', listener) ?? (() => undefined),
    [table],
  );
  const part = useSyncExternalStore(subscribe, () => table?.view.contest);
  if (!table || !part) return <Waiting title={t`Finding the table…`} />;
  return (
    <LiveTable
      table={table}
      contest={{
        contest,
        state,
        heading: headingOf(state, part.round),
        progress: (scene) => <Progress state={state} scene={scene} />,
        invitation: <Invitation state={state} />,
        standings: (scene) => <Standings contest={contest} lines={LINES} isHeld={scene.isBehind} />,
        hostControls: isHost && <HostControls contest={contest} />,
        withdrawal: <WithdrawButton contest={contest} />,
        leave: onLeave,
        onShowing,
      }}
    />
  );
}
