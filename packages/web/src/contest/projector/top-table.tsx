import type { ContestState, Room, Table } from '@baize/client';
import { t } from '@lingui/core/macro';
import { useEffect, useState } from 'react';
import { Felt } from '../../table/felt/felt.js';
import { useScene } from '../../table/felt/stage.js';
import { useStage } from '../../table/felt/use-stage.js';
import { progressOf } from '../news.js';
import { useCountdown } from '../use-contest.js';
import { useRoundTable } from '../use-round-table.js';
import { handOf, isKnockout } from '../words.js';

interface Props {
  room: Room;
  state: ContestState;
  /** Told whether the table has cards yet to show, which the rest of the screen should not give away. */
  onBehind: (isBehind: boolean) => void;
}

function titleOf({ options, tableCount, tables }: ContestState, round: number, number: number): string {
  if (isKnockout(options))
    return tableCount <= 1 && tables.every((table) => table.number === number)
      ? t`Final table`
      : t`Table ${number}`;
  return number === 1 && round > 1 ? t`Top table` : t`Table ${number}`;
}

function Shown({ table, state, onBehind }: Omit<Props, 'room'> & { table: Table }) {
  const stage = useStage(table, null);
  const { view, isBehind } = useScene(stage);
  const { round = 1, number = 1, hands = 1 } = view.contest ?? {};
  useEffect(() => {
    onBehind(isBehind);
    return () => onBehind(false);
  }, [isBehind, onBehind]);
  return (
    <>
      <h2>
        {titleOf(state, round, number)} <span>{handOf(view.hand?.number ?? 1, hands, state.end)}</span>
      </h2>
      <Felt stage={stage} viewerId={null} unnamed={state.lastRemoved} />
    </>
  );
}

function Watched({ room, tableId, onDone, ...props }: Props & { tableId: string; onDone: () => void }) {
  const table = useRoundTable(props.state, tableId, onDone, room);
  return table && <Shown table={table} {...props} />;
}

/** The highest table that still plays, to the end of its last hand. Between rounds, how long until the next. */
export function TopTable({ room, state, onBehind }: Props) {
  const { round, tables, options, end, pausedAt } = state;
  const seconds = useCountdown(state, 'nextRoundAt');
  const [shown, show] = useState({ tableId: '', round, isDone: true });
  const next = tables.find(({ tableId }) => tableId !== shown.tableId);
  if (next && (shown.isDone || (shown.round !== round && !isKnockout(options))))
    show({ tableId: next.tableId, round, isDone: false });

  const progress = progressOf(state, seconds);
  if (shown.isDone) return <p className="projector__interval">{progress}</p>;
  return (
    <div className="projector__table">
      <Watched
        key={shown.tableId}
        {...{ room, state, onBehind }}
        tableId={shown.tableId}
        onDone={() => show({ ...shown, isDone: true })}
      />
      {(!isKnockout(options) || end !== null || pausedAt !== null) && <p>{progress}</p>}
    </div>
  );
}
