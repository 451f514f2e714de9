import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, useState } from 'react';
import { Icon } from '../design/icon.js';
import { useRoomState } from '../session/session.js';
import { refusalText } from '../words/refusals.js';

/** Most drops are mended sooner than this, and are not worth a word. */
const GRACE_MS = 700;

/** The connection's troubles that have a cause to name. */
const NAMED = ['limit_reached', 'no_websocket'];

export function ConnectionBanner() {
  const troubled = useRoomState(({ status }) => status !== 'online' && status !== 'connecting');
  return troubled ? <Trouble /> : null;
}

function Trouble() {
  const status = useRoomState((state) => state.status);
  const problem = useRoomState((state) => state.problem);
  const [due, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(setDue, GRACE_MS, true);
    return () => clearTimeout(timer);
  }, []);
  if (!due) return null;

  if (status === 'closed') {
    return (
      <p className="notices__line">
        <Icon name="warning" /> {problem && refusalText(problem)}
        <button onClick={() => location.reload()}>
          <Trans>Reload</Trans>
        </button>
      </p>
    );
  }
  if (status === 'unavailable') {
    return (
      <p className="notices__line">
        <Icon name="pause" /> <Trans>The room can’t save just now. Play will resume.</Trans>
      </p>
    );
  }
  return (
    <p className="notices__line">
      <Icon name="offline" />{' '}
      {problem && NAMED.includes(problem.code) ? refusalText(problem) : t`You are offline. Reconnecting…`}
    </p>
  );
}
