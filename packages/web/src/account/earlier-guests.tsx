import type { Room } from '@baize/client';
import { useState } from 'react';
import { Avatar } from '../design/avatar.js';
import { Icon } from '../design/icon.js';
import { Name } from '../design/name.js';
import { toast, toastError } from '../design/toast.js';
import { formatWhen } from '../design/when.js';
import { earlierGuests } from '../session/guests.js';
import { enterAsEarlierGuest } from '../session/session.js';

interface Props {
  onEnter: (room: Room) => void;
  /** The one who was chosen is a guest no longer, and must log in. */
  onKept: () => void;
}

/** The guests who have played in this browser, for one of them to carry on. */
export function EarlierGuests({ onEnter, onKept }: Props) {
  const [guests, setGuests] = useState(earlierGuests);
  async function carryOn(token: string) {
    try {
      const room = await enterAsEarlierGuest(token);
      if (room) return onEnter(room);
      toast('That account has a password now. Log in with it.');
      onKept();
    } catch (error) {
      toastError(error);
      setGuests(earlierGuests());
    }
  }
  return (
    <ul className="earlier-guests">
      {guests.map(({ token, name, at }) => (
        <li key={token}>
          <button className="button" onClick={() => void carryOn(token)}>
            <Avatar name={name} size={28} />
            <span>
              <span>
                Carry on as <Name>{name}</Name>
              </span>{' '}
              <small>{formatWhen(new Date(at).toISOString())}</small>
            </span>
            <Icon name="forward" />
          </button>
        </li>
      ))}
    </ul>
  );
}
