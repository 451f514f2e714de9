import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { useIsShutOut } from '../session/permissions.js';
import { askToEnter } from '../session/session.js';
import { DeadEnd } from './dead-end.js';

/** Stands in for a page that a closed room doesn't show to a visitor. `otherWay` is offered under logging in. */
export function MembersOnly({ children, otherWay }: { children: ReactNode; otherWay?: ReactNode }) {
  if (!useIsShutOut()) return children;
  return (
    <DeadEnd
      heading={t`A private room`}
      reason={t`Only its members see who plays here. Log in, or ask whoever runs the room for an account.`}
    >
      <button className="button button--primary" onClick={() => void askToEnter('logIn')}>
        <Trans>Log in</Trans>
      </button>
      {otherWay}
    </DeadEnd>
  );
}
