import { Fragment, useEffect, useRef } from 'react';
import { useLocation, useRoute } from 'wouter';
import { AccountButton } from './account/account-button.js';
import { LogInDialog } from './account/log-in-dialog.js';
import { Toasts } from './design/toast.js';
import { ConnectionBanner } from './frame/connection-banner.js';
import { SafetyNet } from './frame/dead-end.js';
import { Notices } from './frame/notices.js';
import { onDemand } from './frame/on-demand.js';
import { PlayingBot } from './frame/playing-bot.js';
import { TopBar } from './frame/top-bar.js';
import { UnreadNotice } from './frame/unread-notice.js';
import { PROJECTOR, Screens } from './screens.js';
import { useDepartures, useRoom, useRoomState } from './session/session.js';

const Calls = onDemand(async () => (await import('./calls.js')).Calls, { isOptional: true });
const RealNames = onDemand(async () => (await import('./frame/real-names.js')).RealNames, {
  isRare: true,
  isOptional: true,
});

export function App() {
  const [path] = useLocation();
  // A projector is nobody's: it asks no one to log in, and is taken to no table.
  const [isProjector] = useRoute(PROJECTOR);
  const { token } = useRoom();
  const isStaff = useRoomState(({ account }) => account?.staff);
  const departures = useDepartures();
  const main = useRef<HTMLElement>(null);
  const shownPath = useRef(path);

  // What a browser does by itself for a new document.
  useEffect(() => {
    if (shownPath.current === path) return;
    shownPath.current = path;
    scrollTo(0, 0);
    if (!main.current?.contains(document.activeElement)) main.current?.focus({ preventScroll: true });
  }, [path]);

  return (
    <>
      <Fragment key={departures}>
        {!isProjector && <TopBar accountMenu={<AccountButton />} />}
        <Notices>
          {!isProjector && <UnreadNotice />}
          <ConnectionBanner />
          <PlayingBot />
          {!isProjector && token && <Calls />}
        </Notices>
        <main id="main" ref={main} tabIndex={-1}>
          <SafetyNet key={path}>
            <Screens />
          </SafetyNet>
        </main>
      </Fragment>
      {!isProjector && <LogInDialog />}
      <Toasts />
      {isStaff && !isProjector && <RealNames />}
    </>
  );
}
