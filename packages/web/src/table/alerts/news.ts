import type { TableEvent, TableView } from '@baize/rules';
import { isolate } from '../../design/isolate.js';

/** What everyone should be told of an event, since they could not see it on the felt. */
export function newsOf(event: TableEvent, before: TableView, viewerId: string | null): string | null {
  const isHost = before.host?.playerId === viewerId;
  switch (event.type) {
    case 'host':
      if (!event.host || event.host.playerId === before.host?.playerId) return null;
      return event.host.playerId === viewerId
        ? 'You are now the host.'
        : `${isolate(event.host.name)} is now the host.`;
    case 'removed':
      if (event.player.playerId === viewerId) return 'The host has removed you from the table.';
      return isHost ? null : `The host has removed ${isolate(event.player.name)}.`;
    case 'inviteReplaced':
      return isHost ? null : 'The host has replaced the invitation. You keep your place.';
    case 'left':
      return event.reason === 'idle' && before.seats[event.seat]?.playerId === viewerId
        ? 'Your seat was freed because it stood idle.'
        : null;
    default:
      return null;
  }
}
