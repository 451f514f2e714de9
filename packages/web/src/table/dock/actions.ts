// The buttons that several prompts share.
import { t } from '@lingui/core/macro';
import type { Action } from './situation.js';

/** N presses whichever button leads on to the next hand. */
export const onward = (label: string, type: 'join' | 'dealIn' | 'refill' | 'topUp' | 'comeBack'): Action => ({
  label,
  shortcut: 'n',
  intent: { type },
});

export const invite = (): Action => ({ label: t`Invite`, intent: { type: 'invite' } });
export const leave = (): Action => ({ label: t`Leave`, intent: { type: 'leave' } });
export const sitOut = (): Action => ({ label: t`Sit out`, intent: { type: 'sitOut' } });
