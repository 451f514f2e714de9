import type { Room } from '@baize/client';
import type { Enrolment } from '@baize/protocol';
import { Trans } from '@lingui/react/macro';
import { create } from 'zustand';
import { cardPath } from '../../account/card-arrival.js';
import { ConfirmButton } from '../../design/confirm-button.js';
import { Icon } from '../../design/icon.js';
import { Name } from '../../design/name.js';
import { plural, t } from '@lingui/core/macro';
import { isLoopback, QrCode, shareUrl } from '../../frame/share.js';
import { Section } from '../../frame/page.js';
import { refresh } from '../../session/answers.js';
import { currentRoom, useRoom } from '../../session/session.js';
import './login-cards.css';

type Card = Enrolment['added'][number] & { className?: string | null };

interface Sheet {
  /** The log-in that made them. Whoever uses the tab next doesn't see them. */
  room: Room;
  /** The section of the console that shows them. */
  section: string | undefined;
  cards: Card[];
}

const sectionOf = (path: string) => path.split('/')[2];

/** Passwords are in this tab's memory and nowhere else. They outlast a look at another page, but not a reload. */
const useSheet = create<{ sheet: Sheet | null }>(() => ({ sheet: null }));

addEventListener('beforeunload', (event) => {
  if (useSheet.getState().sheet?.room === currentRoom()) event.preventDefault();
});

/** Cards that have not been put away yet stay on the sheet, unless a new one replaces them. */
export function showCards(room: Room, cards: Card[]): void {
  void refresh('GET /api/staff/names');
  const { sheet } = useSheet.getState();
  const isReplaced = (old: Card) => cards.some(({ login }) => login === old.login);
  const kept = sheet?.room === room ? sheet.cards.filter((old) => !isReplaced(old)) : [];
  useSheet.setState({ sheet: { room, section: sectionOf(location.pathname), cards: [...kept, ...cards] } });
}

export function useCards(path: string): Card[] | null {
  const room = useRoom();
  return useSheet(({ sheet }) =>
    sheet?.room === room && sheet.section === sectionOf(path) ? sheet.cards : null,
  );
}

function LoginCard({ className, login, name, password }: Card) {
  const address = shareUrl(cardPath());
  return (
    <li className="login-card" translate="no">
      <p className="login-card__owner">
        <b>
          <Name>{name || login}</Name>
        </b>
        <small>{className && <Name>{className}</Name>}</small>
      </p>
      <QrCode text={shareUrl(cardPath(login))} />
      <dl>
        <dt>{t`Login`}</dt>
        <dd>{login}</dd>
        <dt>{t`Password`}</dt>
        <dd>{password}</dd>
      </dl>
      <p className="login-card__address">
        <Trans>
          Scan, or go to <b dir="ltr">{address}</b>
        </Trans>
      </p>
    </li>
  );
}

export function LoginCards({ cards }: { cards: Card[] }) {
  const actions = (
    <div className="class-actions">
      <button className="button button--primary" onClick={() => print()}>
        {t`Print`}
      </button>
      <ConfirmButton
        className="button"
        question={t`Put the cards away?`}
        consequence={t`Their passwords can’t be shown again. For a card that gets lost, you can make a new one.`}
        action={t`Put them away`}
        onConfirm={() => Promise.resolve(useSheet.setState({ sheet: null }))}
      >
        {t`Done`}
      </ConfirmButton>
    </div>
  );
  return (
    <Section title={plural(cards.length, { one: '# login card', other: '# login cards' })} aside={actions}>
      <p className="section__note" role="status">
        {t`Print them or save them as a PDF now: the passwords are shown only this once.`}
      </p>
      {isLoopback(shareUrl('/')) && (
        <p className="form__problem login-cards__warning">
          <Icon name="warning" />
          <span>
            <Trans>
              The address on these cards opens on this computer only. For other devices, start Baize with{' '}
              <code>--lan</code> and leave this tab open: the cards take the new address.
            </Trans>
          </span>
        </p>
      )}
      <ul className="login-cards">
        {cards.map((card) => (
          <LoginCard key={card.login} {...card} />
        ))}
      </ul>
    </Section>
  );
}
