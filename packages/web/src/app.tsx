import { lazy, Suspense, useEffect, useRef } from 'react';
import { Route, Switch, useLocation, useRoute } from 'wouter';
import { AccountMenu } from './account/account-menu.js';
import { AccountPage } from './account/account-page.js';
import { CardArrival } from './account/card-arrival.js';
import { LogInDialog } from './account/log-in-dialog.js';
import { ContestPage } from './contest/contest-page.js';
import { ContestRecall } from './contest/recall.js';
import { RoundPage } from './contest/results/round-page.js';
import { Toasts } from './design/toast.js';
import { ConnectionBanner } from './frame/connection-banner.js';
import { DeadEnd, SafetyNet } from './frame/dead-end.js';
import { Notices } from './frame/notices.js';
import { TopBar } from './frame/top-bar.js';
import { TableHandsPage } from './history/table-hands-page.js';
import { LobbyPage } from './lobby/lobby-page.js';
import { LeadersPage } from './players/leaders.js';
import { ProfilePage } from './players/profile-page.js';
import { loginInPath } from './frame/paths.js';
import { RulesPage, TOPICS } from './rules/rules-page.js';
import { OtherTables } from './table/alerts/other-tables.js';
import { TablePage } from './table/table-page.js';

const ReplayPage = lazy(async () => ({ default: (await import('./replay/replay-page.js')).ReplayPage }));
const ProjectorPage = lazy(async () => ({
  default: (await import('./contest/projector/projector-page.js')).ProjectorPage,
}));
const StaffPage = lazy(async () => ({ default: (await import('./staff/staff-page.js')).StaffPage }));

const PROJECTOR = '/c/:code/projector';

function Routes() {
  return (
    <Switch>
      <Route path="/" component={LobbyPage} />
      <Route path="/t/:id">{({ id }) => <TablePage tableId={id} />}</Route>
      <Route path="/c/:code">{({ code }) => <ContestPage code={code} />}</Route>
      <Route path="/c/:code/tables/:id">{({ code, id }) => <ContestPage code={code} tableId={id} />}</Route>
      <Route path="/c/:code/rounds/:round">
        {({ code, round }) => <RoundPage code={code} round={Number(round)} />}
      </Route>
      <Route path={PROJECTOR}>{({ code }) => <ProjectorPage code={code} />}</Route>
      <Route path="/hands/:id">{({ id }) => <ReplayPage handId={id} />}</Route>
      <Route path="/t/:id/hands">{({ id }) => <TableHandsPage tableId={id} />}</Route>
      <Route path="/players/:login">{() => <ProfilePage login={loginInPath(location.pathname)} />}</Route>
      <Route path="/leaders" component={LeadersPage} />
      <Route path="/login" component={CardArrival} />
      <Route path="/account" component={AccountPage} />
      <Route path="/staff/*?" component={StaffPage} />
      {TOPICS.map((topic, index) => (
        <Route key={topic} path={index === 0 ? new RegExp(`^/rules(/${topic})?/?$`) : `/rules/${topic}`}>
          <RulesPage topic={topic} />
        </Route>
      ))}
      <Route>
        <DeadEnd heading="Nothing dealt here" reason="There is no page at this address." />
      </Route>
    </Switch>
  );
}

export function App() {
  const [path] = useLocation();
  // A projector is nobody's: it asks no one to log in, and is taken to no table.
  const [isProjector] = useRoute(PROJECTOR);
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
      {!isProjector && <TopBar accountMenu={<AccountMenu />} />}
      <Notices>
        <ConnectionBanner />
        {!isProjector && <OtherTables />}
        {!isProjector && <ContestRecall />}
      </Notices>
      <main id="main" ref={main} tabIndex={-1}>
        <SafetyNet key={path}>
          <Suspense>
            <Routes />
          </Suspense>
        </SafetyNet>
      </main>
      {!isProjector && <LogInDialog />}
      <Toasts />
    </>
  );
}
