import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Icon, type IconName } from './icon.js';
import './notice.css';
import { messageOf } from './toast.js';

/** What stands where there is nothing to list. */
export function Notice({ icon, children }: { icon: IconName; children: ReactNode }) {
  return (
    <div className="notice">
      <Icon name={icon} size={28} />
      {children}
    </div>
  );
}

/** What stands where an answer has not come: its outline while it may, else why not. */
export function Awaited({ error, retry }: { error?: Error | null; retry?: () => void }) {
  if (!error) {
    return (
      <div className="outline" role="status">
        <span className="visually-hidden">
          <Trans>Loading</Trans>
        </span>
        <i /> <i /> <i />
      </div>
    );
  }
  return (
    <Notice icon="warning">
      <p role="alert">{messageOf(error)}</p>
      <button className="button button--small" onClick={retry}>
        <Trans>Try again</Trans>
      </button>
    </Notice>
  );
}
