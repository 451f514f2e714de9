import type { ContestState } from '@baize/client';
import { refusalToReturn } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useEffect, useEffectEvent, useState } from 'react';
import { notify } from '../session/notices.js';
import { isKnockout } from './words.js';

/** Someone who is moved first reads how their last hand ended. Their time bank covers a turn that comes meanwhile. */
const MOVE_MS = 2500;
/** Someone who is out and may come back reads the result, and is then taken to where they can. */
const OUT_MS = 4000;

interface Shown {
  tableId: string;
  playerId: string;
  /** Someone who comes back in is taken to their table, even if it is the one that they left. */
  reentries: number | undefined;
  isHidden: boolean;
}

function reasonForMove({ me, tableCount }: ContestState): string {
  if (tableCount === 1) return t`You have been moved to the final table.`;
  return me?.moved === 'broke'
    ? t`Your table has broken up, since those who are left fit at fewer. You have a new seat.`
    : t`You have been moved to another table, to keep the tables even.`;
}

/**
 * The table that an entrant's page shows: their own from when the contest seats them, and after they are knocked out
 * any that still plays. It outlasts the contest's word of it, which goes with the last hand, before that has been shown.
 */
export function useShownTable(state: ContestState) {
  const { me, options, tables } = state;
  const [shown, setShown] = useState<Shown | null>(null);
  const [isShowing, onShowing] = useState(false);
  const isMine = shown !== null && shown.playerId === me?.playerId;
  const seat = me?.tableId && {
    tableId: me.tableId,
    playerId: me.playerId,
    reentries: me.reentries,
    isHidden: false,
  };
  const isElsewhere =
    !!seat && (!isMine || seat.tableId !== shown.tableId || seat.reentries !== shown.reentries);
  const isMove = isElsewhere && isMine && !!me?.moved;
  if (seat && isElsewhere && !isMove) setShown(seat);

  const hide = () => setShown(shown && { ...shown, isHidden: true });
  const isOut = isKnockout(options) && me?.chips === 0;
  const mayReturn = isOut && !refusalToReturn(state, me);
  const move = useEffectEvent(() => {
    if (seat) setShown(seat);
    notify({ text: reasonForMove(state) });
  });
  const offerReturn = useEffectEvent(hide);
  useEffect(() => {
    if (isShowing || (!isMove && !mayReturn)) return;
    const timer = isMove ? setTimeout(() => move(), MOVE_MS) : setTimeout(() => offerReturn(), OUT_MS);
    return () => clearTimeout(timer);
  }, [isShowing, isMove, mayReturn]);

  const other = tables.find(({ tableId }) => tableId !== shown?.tableId);
  return {
    tableId: isMine && !shown.isHidden && !me.left ? shown.tableId : null,
    hide,
    onShowing,
    show: () => setShown(seat || null),
    onClosed: () => (isOut && shown && other ? setShown({ ...shown, tableId: other.tableId }) : hide()),
  };
}
