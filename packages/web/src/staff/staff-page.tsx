import { t } from '@lingui/core/macro';
import { Link, useLocation } from 'wouter';
import { useLocationProperty } from 'wouter/use-browser-location';
import { Icon } from '../design/icon.js';
import { Awaited } from '../design/notice.js';
import { DeadEnd } from '../frame/dead-end.js';
import { Page } from '../frame/page.js';
import { askToEnter, useAccount, useRoom } from '../session/session.js';
import { LoginCards, useCards } from './classes/login-cards.js';
import { FirstStaff } from './first-staff.js';
import { SECTIONS } from './sections.js';
import './staff.css';

function Console() {
  const [path] = useLocation();
  const cards = useCards(path);
  const name = path.split('/')[2];
  const shown = SECTIONS.find((each) => each.path === (name ? `/${name}` : ''));
  if (!shown)
    return <DeadEnd heading={t`Nothing dealt here`} reason={t`There is no page at this address.`} />;
  const section = shown.label;
  return (
    <Page title={t`${section} · Staff`}>
      <h1 className="visually-hidden">{t`Staff: ${section}`}</h1>
      <nav className="staff-nav" aria-label={t`Staff`}>
        {SECTIONS.map((each) => (
          <Link
            key={each.path}
            href={`/staff${each.path}`}
            aria-current={each === shown ? 'page' : undefined}
          >
            <Icon name={each.icon} size={20} />
            <span>{each.label}</span>
          </Link>
        ))}
      </nav>
      {cards ? <LoginCards cards={cards} /> : <shown.Content />}
    </Page>
  );
}

export function StaffPage() {
  const account = useAccount();
  const { token } = useRoom();
  const linkKey = useLocationProperty(() => location.hash.slice(1));
  if (account?.staff) return <Console />;
  if (token && !account) return <Awaited />;
  if (linkKey) return <FirstStaff linkKey={linkKey} />;
  return (
    <DeadEnd
      heading={t`For staff only`}
      reason={t`This is where the room is run. Log in with a staff account, or ask one of the staff to make yours one. A room without staff prints a link for the first when its server starts.`}
    >
      <button className="button button--primary" onClick={() => void askToEnter('logIn')}>
        {account ? t`Log in as someone else` : t`Log in`}
      </button>
    </DeadEnd>
  );
}
