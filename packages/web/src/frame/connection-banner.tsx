import { useEffect, useState } from 'react';
import { Icon } from '../design/icon.js';
import { useRoomState } from '../session/session.js';
import './connection-banner.css';

/** Most drops are mended sooner than this, and are not worth a word. */
const GRACE_MS = 700;

/** Lies over the page rather than in it, so that no button moves when the connection drops. */
export function ConnectionBanner() {
  const troubled = useRoomState(({ status }) => status !== 'online' && status !== 'connecting');
  return (
    <aside className="connection" aria-label="Connection" aria-live="polite">
      {troubled && <Trouble />}
    </aside>
  );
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
      <p>
        <Icon name="warning" /> {problem?.message}
        <button onClick={() => location.reload()}>Reload</button>
      </p>
    );
  }
  if (status === 'unavailable') {
    return (
      <p>
        <Icon name="pause" /> The room can’t save just now. Play will resume.
      </p>
    );
  }
  return (
    <p>
      <Icon name="offline" />{' '}
      {problem?.code === 'limit_reached' ? problem.message : 'You are offline. Reconnecting…'}
    </p>
  );
}
