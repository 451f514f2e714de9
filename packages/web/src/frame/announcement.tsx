import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Icon } from '../design/icon.js';
import { useRoomState } from '../session/session.js';

/** What staff have to say to everyone. */
export function Announcement() {
  const announcement = useRoomState(({ info }) => info?.announcement);
  const [readId, setReadId] = useState('');
  if (!announcement || announcement.id === readId) return null;
  const { text } = announcement;
  return (
    <p className="notices__line notices__line--announced" data-tone="quiet">
      <Icon name="shield" />
      <span>
        <Trans>
          Staff: <bdi>{text}</bdi>
        </Trans>
      </span>
      <button onClick={() => setReadId(announcement.id)}>
        <Trans>Hide</Trans>
      </button>
    </p>
  );
}
