import type { Table } from '@baize/client';
import { buyInRange, stackOf } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { toast, toastError } from '../../design/toast.js';
import { positionOf } from '../../games/naming.js';
import { useAccount, useRoom } from '../../session/session.js';
import { useTableState } from '../use-table.js';
import { BuyInForm } from './buy-in.js';

/** The tables at which this tab is waiting to add chips, with how many. Asking again changes the number. */
const pending = new WeakMap<Table, number>();

/** Buys in again or adds to a stack. During one's own hand, the chips are added as it ends. */
export function TopUp({ table, onDone }: { table: Table; onDone: (isBuyingIn: boolean) => void }) {
  const { view } = useTableState(table);
  const room = useRoom();
  const { id = '', chips: balance = 0 } = useAccount() ?? {};
  const range = buyInRange(view, id, balance);
  if (!range)
    return (
      <p className="soft">{t`You can’t add chips now: your stack is at the table’s most, or your balance is too low.`}</p>
    );
  const isInHand = !view.next && positionOf(view.hand, id) >= 0;
  const isBuyingIn = !isInHand && stackOf(view, id) === 0;

  const addLater = async () => {
    const between = await table.until(({ next }) => next);
    const wanted = pending.get(table);
    pending.delete(table);
    const now = table.seat && buyInRange(between, id, room.state.account?.chips ?? 0);
    if (wanted && now) await table.topUp(Math.max(now.min, Math.min(wanted, now.max)));
  };
  const add = async (chips: number) => {
    if (isInHand) {
      pending.set(table, chips);
      addLater().catch((error: unknown) => table.state.ended ?? toastError(error));
      toast(t`The chips will be added when this hand ends.`);
    } else await table.topUp(chips);
    onDone(isBuyingIn);
  };
  return (
    <BuyInForm
      {...{ view, range, balance }}
      action={(chips) => (isBuyingIn ? t`Buy in for ${chips}` : t`Add ${chips}`)}
      onSubmit={add}
    />
  );
}
