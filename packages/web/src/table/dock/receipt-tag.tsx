import { t } from '@lingui/core/macro';
import { Icon } from '../../design/icon.js';
import type { Receipt } from './receipt.js';

const RECEIPTS = {
  pending: { icon: 'clock', word: () => t`Sending…` },
  accepted: { icon: 'check', word: () => t`Accepted` },
  refused: { icon: 'close', word: () => t`Refused` },
} as const;

export function ReceiptTag({
  receipt: { state, action, reason },
  isPast,
}: {
  receipt: Receipt;
  isPast: boolean;
}) {
  // The next question may be up by now, so the tag names the move that it is about.
  const namesMove = state === 'accepted' || (state === 'refused' && isPast);
  return (
    <span className="dock__receipt" data-state={state}>
      <Icon name={RECEIPTS[state].icon} size="1.1em" />
      <span className={namesMove ? '' : 'visually-hidden'}>{action.label}</span>
      <span className="visually-hidden">: </span>
      <span className={namesMove ? 'visually-hidden' : ''}>{RECEIPTS[state].word()}</span>
      {reason && <span className="visually-hidden">. {reason}</span>}
    </span>
  );
}
