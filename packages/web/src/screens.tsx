// Every screen, by its address. All but the lobby are fetched when it is needed, or just before.
import { Room } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Route, Switch } from 'wouter';
import { CardArrival } from './account/card-arrival.js';
import { DeadEnd } from './frame/dead-end.js';
import { MembersOnly } from './frame/members-only.js';
import { everydayParts, onDemand } from './frame/on-demand.js';
import { loginInPath } from './frame/paths.js';
import { LobbyPage } from './lobby/lobby-page.js';
import { currentRoom } from './session/session.js';

const NoSuchPage = () => (
  <DeadEnd heading={t`Nothing dealt here`} reason={t`There is no page at this address.`} />
);

const Table = onDemand(async () => {
  const [{ TablePage }] = await Promise.all([import('./table/table-page.js'), Room.loadTableCode()]);
  return TablePage;
});
const Contest = onDemand(async () => (await import('./contest/contest-page.js')).ContestPage);
const Round = onDemand(async () => (await import('./contest/results/round-page.js')).RoundPage);
const Projector = onDemand(
  async () => (await import('./contest/projector/projector-page.js')).ProjectorPage,
  { isRare: true },
);
const Replay = onDemand(async () => (await import('./replay/replay-page.js')).ReplayPage);
const TableHands = onDemand(async () => (await import('./history/table-hands-page.js')).TableHandsPage);
const Profile = onDemand(async () => (await import('./players/profile-page.js')).ProfilePage);
const Leaders = onDemand(async () => (await import('./players/leaders-page.js')).LeadersPage);
const Account = onDemand(async () => (await import('./account/account-page.js')).AccountPage);
const Staff = onDemand(async () => (await import('./staff/staff-page.js')).StaffPage, { isRare: true });
const Workshop = onDemand(async () => (await import('./workshop/workshop-page.js')).WorkshopPage, {
  isRare: true,
});
const Rules = onDemand(async () => {
  const { RulesPage, TOPICS } = await import('./rules/rules-page.js');
  return ({ asked = TOPICS[0] }: { asked: string | undefined }) => {
    const topic = TOPICS.find((known) => known === asked);
    return topic ? <RulesPage topic={topic} /> : <NoSuchPage />;
  };
});

/** Leaves a slow connection free for whatever the first press asked for. */
const REST_AFTER_MS = 3000;

/** Fetches the table at the first sign of a person, and then the other everyday parts, so that none is waited for. */
export function loadAhead(): void {
  const signs = new AbortController();
  async function load() {
    if (!['connecting', 'online'].includes(currentRoom().state.status)) return;
    signs.abort();
    await Table.load();
    await new Promise((resolve) => setTimeout(resolve, REST_AFTER_MS));
    for (const loadPart of everydayParts) if (currentRoom().state.status === 'online') await loadPart();
  }
  for (const name of ['pointermove', 'pointerdown', 'keydown', 'click'])
    addEventListener(name, () => void load(), { signal: signs.signal, passive: true });
}

export const PROJECTOR = '/c/:code/projector';

export function Screens() {
  return (
    <Switch>
      <Route path="/" component={LobbyPage} />
      <Route path="/t/:id">{({ id }) => <Table tableId={id} />}</Route>
      <Route path="/c/:code">{({ code }) => <Contest code={code} />}</Route>
      <Route path="/c/:code/tables/:id">{({ code, id }) => <Contest code={code} tableId={id} />}</Route>
      <Route path="/c/:code/rounds/:round">
        {({ code, round }) => <Round code={code} round={Number(round)} />}
      </Route>
      <Route path={PROJECTOR}>{({ code }) => <Projector code={code} />}</Route>
      <Route path="/hands/:id">{({ id }) => <Replay handId={id} />}</Route>
      <Route path="/t/:id/hands">{({ id }) => <TableHands tableId={id} />}</Route>
      <Route path="/players/:login">
        {() => (
          <MembersOnly>
            <Profile login={loginInPath(location.pathname)} />
          </MembersOnly>
        )}
      </Route>
      <Route path="/leaders">
        <MembersOnly>
          <Leaders />
        </MembersOnly>
      </Route>
      <Route path="/bots/:id?">
        {({ id }) => (
          <MembersOnly>
            <Workshop botId={id} />
          </MembersOnly>
        )}
      </Route>
      <Route path="/login" component={CardArrival} />
      <Route path="/account" component={Account} />
      <Route path="/staff/*?" component={Staff} />
      <Route path="/rules/:topic?">{({ topic }) => <Rules asked={topic} />}</Route>
      <Route component={NoSuchPage} />
    </Switch>
  );
}
