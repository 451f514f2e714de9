import { t } from '@lingui/core/macro';
import { useRef } from 'react';
import { Link } from 'wouter';
import { Icon } from '../design/icon.js';
import { markRead, useUnreadNotices } from '../session/notices.js';
import { useRoom, useRoomState } from '../session/session.js';

/** A second press within this time was meant for the notice before. */
const READING_MS = 400;

/** The oldest notice that has not been read. One at a time, so that they never crowd a table off a phone. */
export function UnreadNotice() {
  const room = useRoom();
  const kept = useRoomState(({ account }) => account?.notices);
  const [notice, ...later] = useUnreadNotices(kept);
  const readAt = useRef(-Infinity);
  if (!notice) return null;
  const more = later.length;
  const read = ({ timeStamp }: { timeStamp: number }) => {
    if (timeStamp - readAt.current < READING_MS) return;
    readAt.current = timeStamp;
    markRead(notice);
    // If the room can't be told, it shows the notice once more at the next log-in, which does no harm.
    const id = kept?.find((other) => other.id === notice.id)?.id;
    if (id) room.dismissNotices([id]).catch(() => null);
  };
  return (
    <p className="notices__line notices__line--unread">
      <Icon name="bell" />
      <span role="alert">{notice.text}</span>
      {notice.link && (
        <Link href={notice.link.href} onClick={read}>
          {notice.link.label}
        </Link>
      )}
      <button onClick={read}>{later.length > 0 ? t`Next (${more})` : t`OK`}</button>
    </p>
  );
}
