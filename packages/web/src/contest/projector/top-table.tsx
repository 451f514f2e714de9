import type { ContestState, Room, Table } from '@baize/client';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Felt } from '../../table/felt/felt.js';
import { useScene } from '../../table/felt/stage.js';
import { useStage } from '../../table/felt/use-stage.js';
import { progressOf } from '../news.js';
import { useCountdown } from '../use-contest.js';
import { useRoundTable } from '../use-round-table.js';
import { handOf } from '../words.js';

function Shown({ table, state }: { table: Table; state: ContestState }) {
  const stage = useStage(table);
  const { view } = useScene(stage);
  const { round = 1, number = 1, hands = 1 } = view.contest ?? {};
  return (
    <>
      <h2>
        {number === 1 && round > 1 ? t`Top table` : t`Table ${number}`}{' '}
        <span>{handOf(view.hand?.number ?? 1, hands, state.end)}</span>
      </h2>
      <Felt stage={stage} viewerId={null} unnamed={state.lastRemoved} />
    </>
  );
}

interface Props {
  room: Room;
  state: ContestState;
}

function Watched({ room, state, tableId, onDone }: Props & { tableId: string; onDone: () => void }) {
  const table = useRoundTable(state, tableId, onDone, room);
  return table && <Shown table={table} state={state} />;
}

/** The highest table that still plays, to the end of its last hand. Between rounds, how long until the next. */
export function TopTable({ room, state }: Props) {
  const { round, tables } = state;
  const seconds = useCountdown(state, 'nextRoundAt');
  const [shown, show] = useState({ tableId: '', round, isDone: true });
  const next = tables.find(({ tableId }) => tableId !== shown.tableId);
  if (next && (shown.isDone || shown.round !== round)) show({ tableId: next.tableId, round, isDone: false });

  const progress = progressOf(state, seconds);
  if (shown.isDone) return <p className="projector__interval">{progress}</p>;
  return (
    <div className="projector__table">
      <Watched
        key={shown.tableId}
        {...{ room, state }}
        tableId={shown.tableId}
        onDone={() => show({ ...shown, isDone: true })}
      />
      <p>{progress}</p>
    </div>
  );
}
