import { useEffect } from 'react';
import { useLocation } from 'wouter';
import { askToEnter } from '../session/session.js';

/** The login goes in the fragment, which reaches no log. The password never does: a browser's history would keep it. */
export const cardPath = (login = ''): string => `/login${login && `#${new URLSearchParams({ as: login })}`}`;

/** Where a login card leads: the lobby, under the log-in dialog. */
export function CardArrival() {
  const [, navigate] = useLocation();
  useEffect(() => {
    if (location.pathname === '/') return;
    void askToEnter('logIn', new URLSearchParams(location.hash.slice(1)).get('as') ?? '');
    navigate('/', { replace: true });
  }, [navigate]);
  return null;
}
