// Rules that the server refuses by, and that a page asks before it offers something.
import { refuse } from '@baize/rules';
import type { Failure } from './errors.js';
import type { Account, RoomSwitches } from './resources.js';

/** A room that lets nobody new in shows a visitor only what a contest's code or an invitation opens. */
export const isClosedRoom = ({ guests, registration }: Pick<RoomSwitches, 'guests' | 'registration'>) =>
  !guests && !registration;

interface Talk {
  /** Null for a visitor. */
  account: Pick<Account, 'muted' | 'staff'> | null;
  room: Pick<RoomSwitches, 'chat'>;
  table: {
    chat: boolean;
    /** The host has removed this account. */
    removed?: boolean | undefined;
    /** It is a contest's table, and this account neither plays in the contest nor hosts it. */
    outsider?: boolean | undefined;
  };
}

export function refusalToChat({ account, room, table }: Talk): Failure | null {
  if (!table.chat) return refuse('chat_off.host', 'The host has turned chat off.');
  if (!room.chat && !account?.staff) return refuse('chat_off.staff', 'Staff have turned chat off.');
  if (!account) return refuse('login_required.chat', 'Log in, or play as a guest, to chat.');
  if (table.removed) return refuse('barred.chat', 'The host has removed you from this table.');
  if (account.muted) return refuse('muted.chat', 'Staff have muted you.');
  if (table.outsider && !account.staff)
    return refuse('chat_off.outsider', 'Only those in the contest can talk at its tables.');
  return null;
}
