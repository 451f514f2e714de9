import { t } from '@lingui/core/macro';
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
  const { number } = failed.hand;
  return (
    <div className="deal-alarm" role="alert">
      <Icon name="warning" />
      <p>
        <b>{t`Hand ${number} failed its check.`}</b>{' '}
        <span>{t`This browser could not confirm that it was dealt and paid fairly.`}</span>
      </p>
      <button type="button" className="button button--small" onClick={() => onOpen(failed)}>
        {t`Details`}
      </button>
      <button
        type="button"
        className="button button--small"
        aria-label={t`Dismiss the warning`}
        onClick={() => dismiss(failed)}
      >
        <Icon name="close" />
      </button>
    </div>
  );
}
