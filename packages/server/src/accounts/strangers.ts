// A stranger is a visitor without an account in a closed room. They see only what a code or an invitation opens.
import type { Failure, RoomInfo } from '@baize/protocol';
import { refuse } from '@baize/rules';

export const CLOSED_ROOM: Failure = refuse(
  'login_required.closed_room',
  'This room is only for its members. Please log in.',
);

/** Anyone may have become a guest before the room closed. Their session is kept, and works again if it opens. */
export const GUEST_SHUT_OUT: Failure = refuse(
  'guests_closed.shut_out',
  'This room is now only for its members. Your guest account is kept, in case it opens to guests again.',
);

export const infoForStrangers = (info: RoomInfo): RoomInfo => ({ ...info, announcement: null });

/** A private table takes its invitation to find, and a contest's table an id that only the contest gives. */
export const isOpenToStrangers = ({
  isPrivate,
  contest,
}: {
  isPrivate: boolean;
  contest: string | null;
}): boolean => isPrivate || contest !== null;
