import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { Announcement } from './announcement.js';
import './notices.css';

/** Where `.notices__line`s stand, on every page: in sight, and covering nothing. */
export const Notices = ({ children }: { children: ReactNode }) => (
  <aside className="notices" aria-label={t`Notices`} aria-live="polite">
    <Announcement />
    {children}
  </aside>
);
