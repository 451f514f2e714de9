import type { Room } from '@baize/client';
import type { Enrolment } from '@baize/protocol';
import { create } from 'zustand';
import { cardPath } from '../../account/card-arrival.js';
import { ConfirmButton } from '../../design/confirm-button.js';
import { Icon } from '../../design/icon.js';
import { Name } from '../../design/name.js';
import { counted } from '../../contest/words.js';
import { isLoopback, QrCode, shareUrl } from '../../design/share.js';
import { Section } from '../../frame/page.js';
import { currentRoom, useRoom } from '../../session/session.js';
import './login-cards.css';

interface Sheet {
  /** The log-in that made them. Whoever uses the tab next doesn't see them. */
  room: Room;
  className: string;
  cards: Enrolment['added'];
}

/** Passwords are in this tab's memory and nowhere else. They outlast a look at another page, but not a reload. */
const useSheet = create<{ sheet: Sheet | null }>(() => ({ sheet: null }));

addEventListener('beforeunload', (event) => {
  if (useSheet.getState().sheet?.room === currentRoom()) event.preventDefault();
});

export const showCards = (room: Room, className: string, cards: Sheet['cards']): void =>
  useSheet.setState({ sheet: { room, className, cards } });

export function useCards(): Sheet | null {
  const room = useRoom();
  return useSheet(({ sheet }) => (sheet?.room === room ? sheet : null));
}

function Card({ className, login, name, password }: Sheet['cards'][number] & { className: string }) {
  return (
    <li className="login-card" translate="no">
      <p className="login-card__owner">
        <b>
          <Name>{name || login}</Name>
        </b>
        <small>
          Baize · <Name>{className}</Name>
        </small>
      </p>
      <QrCode text={shareUrl(cardPath(login))} />
      <dl>
        <dt>Login</dt>
        <dd>{login}</dd>
        <dt>Password</dt>
        <dd>{password}</dd>
      </dl>
      <p className="login-card__address">
        Scan, or go to <b>{shareUrl(cardPath())}</b>
      </p>
    </li>
  );
}

export function LoginCards({ className, cards }: Sheet) {
  const actions = (
    <div className="class-actions">
      <button className="button button--primary" onClick={() => print()}>
        Print
      </button>
      <ConfirmButton
        className="button"
        question="Put the cards away?"
        consequence="Their passwords can’t be shown again. For a card that gets lost, you can make a new one on the class’s page."
        action="Put them away"
        onConfirm={() => Promise.resolve(useSheet.setState({ sheet: null }))}
      >
        Done
      </ConfirmButton>
    </div>
  );
  return (
    <Section title={counted(cards.length, 'login card')} aside={actions}>
      <p className="section__note" role="status">
        Print them or save them as a PDF now: the passwords are shown only this once.
      </p>
      {isLoopback(shareUrl('/')) && (
        <p className="form__problem login-cards__warning">
          <Icon name="warning" />
          <span>
            The address on these cards opens on this computer only. For other devices, start Baize with{' '}
            <code>--lan</code> and leave this tab open: the cards take the new address.
          </span>
        </p>
      )}
      <ul className="login-cards">
        {cards.map((card) => (
          <Card key={card.login} className={className} {...card} />
        ))}
      </ul>
    </Section>
  );
}
