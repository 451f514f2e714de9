import type { Room } from '@baize/client';
import { useState } from 'react';
import { Avatar } from '../design/avatar.js';
import { Icon } from '../design/icon.js';
import { Name } from '../design/name.js';
import { toastError } from '../design/toast.js';
import { formatWhen } from '../players/when.js';
import { earlierGuests } from '../session/guests.js';
import { enter } from '../session/session.js';

/** The guests who have played in this browser, for one of them to carry on. */
export function EarlierGuests({ onEnter }: { onEnter: (room: Room) => void }) {
  const [guests, setGuests] = useState(earlierGuests);
  const carryOn = (token: string) =>
    enter(token, { stay: false }).then(onEnter, (error: unknown) => {
      toastError(error);
      setGuests(earlierGuests());
    });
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
