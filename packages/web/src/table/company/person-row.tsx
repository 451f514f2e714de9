import { isBot, type Person, type SeatView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { useState } from 'react';
import { Avatar } from '../../design/avatar.js';
import { PersonName } from '../../design/name.js';
import { strengthName } from '../../games/bot-strengths.js';

interface Props {
  person: Person;
  /** A spectator has none. */
  seat: SeatView | undefined;
  onRemove: () => void;
  onMakeHost: () => void;
}

/** Someone at the table, and what the host can do with them. */
export function PersonRow({ person, seat, onRemove, onMakeHost }: Props) {
  // Removing a person bars them for good, so it takes a second press.
  const [isAsking, setAsking] = useState(false);
  const button = (label: string, onClick: () => void, tone = '') => (
    <button
      key={label}
      type="button"
      className={`button button--small ${tone}`}
      aria-label={`${label}: ${person.name}`}
      onClick={onClick}
    >
      {label}
    </button>
  );
  const note = seat?.leaving
    ? t`leaves after this hand`
    : isAsking
      ? t`cannot come back`
      : seat
        ? seat.strength && strengthName(seat.strength)
        : t`watching`;
  return (
    <li>
      <Avatar name={person.name} bot={isBot(seat ?? person)} size={28} />
      <span className="host-controls__name">
        <PersonName person={seat ?? person} /> <small>{note}</small>
      </span>
      <span className="host-controls__acts">
        {seat?.leaving === 'removed' ? null : isAsking ? (
          <>
            {button(t`Yes, remove`, onRemove, 'button--danger')}
            {button(t`Keep`, () => setAsking(false))}
          </>
        ) : (
          <>
            {seat && !seat.bot && !seat.leaving && button(t`Make host`, onMakeHost)}
            {button(t`Remove`, seat?.bot ? onRemove : () => setAsking(true))}
          </>
        )}
      </span>
    </li>
  );
}
