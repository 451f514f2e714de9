import type { Room } from '@baize/client';
import { type Screen, toned } from './screen.js';

/** Says what others have done to the account, while it was away too. What has been printed counts as read. */
export function tellNotices(room: Room, screen: Screen): void {
  room.on('notice', ({ id, message }) => {
    screen.say([toned('yellow', '[notice] '), message]);
    // If this fails, the notice is only told once more.
    room.dismissNotices([id]).catch(() => undefined);
  });
}
