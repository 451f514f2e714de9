import { useState } from 'react';
import { Icon } from '../design/icon.js';
import { useRoomState } from '../session/session.js';

/** What staff have to say to everyone. */
export function Announcement() {
  const announcement = useRoomState(({ info }) => info?.announcement);
  const [readId, setReadId] = useState('');
  if (!announcement || announcement.id === readId) return null;
  return (
    <p className="notices__line notices__line--announced" data-tone="quiet">
      <Icon name="shield" />
      <span>
        Staff: <bdi>{announcement.text}</bdi>
      </span>
      <button onClick={() => setReadId(announcement.id)}>Hide</button>
    </p>
  );
}
