import type { HandCheck } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Icon } from '../../design/icon.js';
import './results.css';

const MARKS = {
  verified: { icon: 'verified', label: () => t`Verified` },
  unverified: { icon: 'shield', label: () => t`Partly checked` },
  failed: { icon: 'warning', label: () => t`Check failed` },
} as const;

export function CheckMark({ verdict }: Pick<HandCheck, 'verdict'>) {
  const { icon, label } = MARKS[verdict];
  return (
    <span className={`check-mark check-mark--${verdict}`}>
      <Icon name={icon} /> <span>{label()}</span>
    </span>
  );
}
