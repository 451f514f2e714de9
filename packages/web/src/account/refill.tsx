import type { Account } from '@baize/client';
import { formatChips } from '../design/chips.js';
import { Icon } from '../design/icon.js';
import { toast, toastError } from '../design/toast.js';
import { useRoom, useRoomState } from '../session/session.js';

/** For someone with no chips at all. The server has the last word, and its refusal says when to ask again. */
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
  if (account.chips > 0 || refillTo === 0) return null;
  const refill = () => {
    onAsk?.();
    room
      .request('POST /api/me/refill', {})
      .then(({ chips }) => toast(`The house has topped you up to ${formatChips(chips)} chips.`), toastError);
  };
  return (
    <button className={className} onClick={refill}>
      <Icon name="plus" /> Refill to {formatChips(refillTo)} chips
    </button>
  );
}
