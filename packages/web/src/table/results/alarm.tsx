import { useState } from 'react';
import { Icon } from '../../design/icon.js';
import type { FinishedHand } from './last-hand.js';

interface Props {
  failed: FinishedHand | null;
  onOpen: (finished: FinishedHand) => void;
}

/** A failed check stays in sight, through later hands, until it is dismissed. */
export function Alarm({ failed, onOpen }: Props) {
  const [dismissed, dismiss] = useState<FinishedHand | null>(null);
  if (!failed || failed === dismissed) return null;
  return (
    <div className="deal-alarm" role="alert">
      <Icon name="warning" />
      <p>
        <b>Hand {failed.hand.number} failed its check.</b>{' '}
        <span>This browser could not confirm that it was dealt and paid fairly.</span>
      </p>
      <button type="button" className="button button--small" onClick={() => onOpen(failed)}>
        Details
      </button>
      <button
        type="button"
        className="button button--small"
        aria-label="Dismiss the warning"
        onClick={() => dismiss(failed)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
