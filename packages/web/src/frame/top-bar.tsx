import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Link, useLocation } from 'wouter';
import { Icon } from '../design/icon.js';
import { useIsShutOut } from '../session/permissions.js';
import { askToEnter, useRoom } from '../session/session.js';
import { LanguageButton } from './language-button.js';
import './top-bar.css';

export function TopBar({ accountMenu }: { accountMenu: ReactNode }) {
  const [path] = useLocation();
  const { token } = useRoom();
  const isShutOut = useIsShutOut();
  const places = [
    { href: '/', icon: 'cards', label: t`Lobby` } as const,
    ...(isShutOut
      ? []
      : [
          { href: '/leaders', icon: 'trophy', label: t`Leaders` } as const,
          { href: '/bots', icon: 'bot', label: t`Bots` } as const,
        ]),
    { href: '/rules', icon: 'book', label: t`Rules` } as const,
  ];
  return (
    <header className="top-bar">
      <a className="top-bar__skip button button--primary button--small" href="#main" onClick={skipToMain}>
        <Trans>Skip to the page</Trans>
      </a>
      <Link href="/" className="top-bar__wordmark">
        <img src="/favicon.svg" alt="" width="24" height="24" />
        <span>Baize</span>
      </Link>
      <nav aria-label={t`Main`}>
        {places.map(({ href, icon, label }) => (
          <Link key={href} href={href} aria-current={`/${path.split('/')[1]}` === href ? 'page' : undefined}>
            <Icon name={icon} size={20} />
            <span>{label}</span>
          </Link>
        ))}
      </nav>
      {accountMenu}
      {!token && <LanguageButton className="button button--quiet button--icon" />}
      {!token && (
        <button className="button button--small" onClick={() => void askToEnter('logIn')}>
          <Trans>Log in</Trans>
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
