import type { Account } from '@baize/client';
import { Icon } from '../design/icon.js';
import { formatChips, formatWait } from '../design/numbers.js';
import { toast, toastError } from '../design/toast.js';
import { useRoom, useRoomState } from '../session/session.js';
import { useRefillWait } from './use-refill-wait.js';

/** For someone with no chips at all. It counts down to the next refill. */
export function RefillButton({
  account,
  className,
  onAsk,
}: {
  account: Account;
  className: string;
  onAsk?: () => void;
}) {
  const room = useRoom();
  const refillTo = useRoomState(({ info }) => info?.refillTo ?? 0);
  const wait = useRefillWait(account, account.chips === 0);
  if (account.chips > 0 || refillTo === 0) return null;
  const refill = () => {
    onAsk?.();
    room
      .request('POST /api/me/refill', {})
      .then(({ chips }) => toast(`The house has topped you up to ${formatChips(chips)} chips.`), toastError);
  };
  return (
    <button className={className} disabled={wait > 0} onClick={refill}>
      <Icon name="plus" />{' '}
      {wait > 0 ? `Refill in ${formatWait(wait)}` : `Refill to ${formatChips(refillTo)} chips`}
    </button>
  );
}
