import { useState } from 'react';
import { Icon } from '../../design/icon.js';
import type { FinishedHand } from './last-hand.js';

interface Props {
  finished: FinishedHand | null;
  onOpen: (finished: FinishedHand) => void;
}

/** A failed check stays in sight, through later hands, until it is dismissed. */
export function Alarm({ finished, onOpen }: Props) {
  const [raised, setRaised] = useState<{ failed: FinishedHand; isDismissed: boolean } | null>(null);
  if (finished?.check.verdict === 'failed' && finished !== raised?.failed)
    setRaised({ failed: finished, isDismissed: false });
  if (!raised || raised.isDismissed) return null;
  const { failed } = raised;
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
        onClick={() => setRaised({ failed, isDismissed: true })}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
