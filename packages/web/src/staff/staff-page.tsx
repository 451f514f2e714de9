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
  const shown = SECTIONS.find((section) => section.path === (name ? `/${name}` : ''));
  if (!shown) return <DeadEnd heading="Nothing dealt here" reason="There is no page at this address." />;
  return (
    <Page title={`${shown.label} · Staff`}>
      <h1 className="visually-hidden">Staff: {shown.label}</h1>
      <nav className="staff-nav" aria-label="Staff">
        {SECTIONS.map((section) => (
          <Link
            key={section.path}
            href={`/staff${section.path}`}
            aria-current={section === shown ? 'page' : undefined}
          >
            <Icon name={section.icon} size={20} />
            <span>{section.label}</span>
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
      heading="For staff only"
      reason="This is where the room is run. Log in with a staff account, or ask one of the staff to make yours one. A room without staff prints a link for the first when its server starts."
    >
      <button className="button button--primary" onClick={() => void askToEnter('logIn')}>
        {account ? 'Log in as someone else' : 'Log in'}
      </button>
    </DeadEnd>
  );
}
