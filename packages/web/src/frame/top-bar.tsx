import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Icon } from '../design/icon.js';
import { askToEnter, useRoom } from '../session/session.js';
import './top-bar.css';

const PLACES = [
  { href: '/', icon: 'cards', label: 'Lobby' },
  { href: '/leaders', icon: 'trophy', label: 'Leaders' },
  { href: '/rules', icon: 'book', label: 'Rules' },
] as const;

export function TopBar({ accountMenu }: { accountMenu: ReactNode }) {
  const [path] = useLocation();
  const { token } = useRoom();
  return (
    <header className="top-bar">
      <a className="top-bar__skip button button--primary button--small" href="#main" onClick={skipToMain}>
        Skip to the page
      </a>
      <Link href="/" className="top-bar__wordmark">
        <img src="/favicon.svg" alt="" width="24" height="24" />
        <span>Baize</span>
      </Link>
      <nav aria-label="Main">
        {PLACES.map(({ href, icon, label }) => (
          <Link key={href} href={href} aria-current={`/${path.split('/')[1]}` === href ? 'page' : undefined}>
            <Icon name={icon} size={20} />
            <span>{label}</span>
          </Link>
        ))}
      </nav>
      {accountMenu}
      {!token && (
        <button className="button button--small" onClick={() => void askToEnter('logIn')}>
          Log in
        </button>
      )}
    </header>
  );
}

/** Following the link would replace the fragment, where a private table's invitation is. */
function skipToMain(event: { preventDefault(): void }) {
  event.preventDefault();
  document.getElementById('main')?.focus();
}
