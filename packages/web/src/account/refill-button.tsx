import type { Account } from '@baize/client';
import { plural, t } from '@lingui/core/macro';
import { Icon } from '../design/icon.js';
import { formatWait } from '../design/numbers.js';
import { toast, toastError } from '../design/toast.js';
import { useRoom } from '../session/session.js';
import { OFTEN_MS, useAnswer } from '../session/use-answer.js';
import { useRefillWait } from './use-refill-wait.js';

interface Props {
  account: Account;
  refillTo: number;
  className: string;
  onAsk?: () => void;
}

/** Shown only while the room says that it would give a refill, or counting down if only time is lacking. */
export function RefillButton({ account, refillTo, className, onAsk }: Props) {
  const room = useRoom();
  // Losing a hand with everything staked changes no balance, so nothing announces it.
  const everyMs = account.chips === 0 ? OFTEN_MS : undefined;
  const { data, fresh } = useAnswer('GET /api/me/refill', {}, { everyMs });
  const isOffered = fresh && (!data?.refusal || data.refusal.retryAfterMs !== undefined);
  const seconds = useRefillWait(account, isOffered);
  if (!isOffered) return null;

  const refill = () => {
    onAsk?.();
    room.request('POST /api/me/refill', {}).then(({ chips }) => {
      toast(t`The house has topped you up to ${plural(chips, { one: '# chip', other: '# chips' })}.`);
    }, toastError);
  };
  const wait = formatWait(seconds);
  return (
    <button className={className} disabled={seconds > 0} onClick={refill}>
      <Icon name="plus" />{' '}
      {seconds > 0
        ? t`Refill in ${wait}`
        : plural(refillTo, { one: 'Refill to # chip', other: 'Refill to # chips' })}
    </button>
  );
}
