import type { HandCheck } from '@baize/client';
import { Icon } from '../../design/icon.js';
import './results.css';

const MARKS = {
  verified: { icon: 'verified', label: 'Verified' },
  unverified: { icon: 'shield', label: 'Partly checked' },
  failed: { icon: 'warning', label: 'Check failed' },
} as const;

export function CheckMark({ verdict }: Pick<HandCheck, 'verdict'>) {
  const { icon, label } = MARKS[verdict];
  return (
    <span className={`check-mark check-mark--${verdict}`}>
      <Icon name={icon} /> <span>{label}</span>
    </span>
  );
}
