import type { Room } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Avatar } from '../design/avatar.js';
import { ConfirmButton } from '../design/confirm-button.js';
import { Icon } from '../design/icon.js';
import { isolate } from '../design/isolate.js';
import { Name } from '../design/name.js';
import { toast, toastError } from '../design/toast.js';
import { formatWhen } from '../design/when.js';
import { enterAsEarlierGuest } from '../session/guest-account.js';
import { earlierGuests } from '../session/guests.js';
import { revoke } from '../session/session.js';

interface Props {
  onEnter: (room: Room) => void;
  /** The one who was chosen is a guest no longer, and must log in. */
  onKept: () => void;
}

const ForgetButton = ({ name, onForget }: { name: string; onForget: () => Promise<void> }) => (
  <ConfirmButton
    className="button button--quiet button--icon"
    aria-label={t`Forget ${name}`}
    question={t`Forget ${name}?`}
    consequence={t`Nobody will be able to get back to this guest’s account or its chips.`}
    action={t`Forget this guest`}
    onConfirm={onForget}
  >
    <Icon name="close" />
  </ConfirmButton>
);

/** The guests who have played in this browser, for one of them to carry on. */
export function EarlierGuests({ onEnter, onKept }: Props) {
  const [guests, setGuests] = useState(earlierGuests);
  async function carryOn(token: string) {
    try {
      const room = await enterAsEarlierGuest(token);
      if (room) return onEnter(room);
      toast(t`That account has a password now. Log in with it.`);
      onKept();
    } catch (error) {
      toastError(error);
      setGuests(earlierGuests());
    }
  }
  async function forget(token: string) {
    await revoke(token);
    setGuests(earlierGuests());
  }
  return (
    <ul className="earlier-guests">
      {guests.map(({ token, name, at }) => (
        <li key={token}>
          <button className="button" onClick={() => void carryOn(token)}>
            <Avatar name={name} size={28} />
            <span>
              <span>
                <Trans>
                  Carry on as <Name>{name}</Name>
                </Trans>
              </span>{' '}
              <small>{formatWhen(new Date(at).toISOString())}</small>
            </span>
          </button>
          <ForgetButton name={isolate(name)} onForget={() => forget(token)} />
        </li>
      ))}
    </ul>
  );
}
