import type { GameId } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Link } from 'wouter';
import { Refill } from '../account/refill.js';
import { CodeForm } from '../contest/lobby/code-form.js';
import { ContestBar } from '../contest/lobby/contest-bar.js';
import { CardFan } from '../design/card-fan.js';
import { Icon } from '../design/icon.js';
import { MembersOnly } from '../frame/members-only.js';
import { onDemand } from '../frame/on-demand.js';
import { Page, PageHead } from '../frame/page.js';
import { LeadersPanel } from '../players/leaders-panel.js';
import { introductions, OFFERED_GAMES } from '../games/introductions.js';
import { useMayOpen } from '../session/permissions.js';
import { useAccount, useRoomState } from '../session/session.js';
import './lobby.css';
import { PlayButton } from '../hosting/play-button.js';
import { TableLists } from './table-lists.js';
import { useLiveLobby } from '../session/use-lobby.js';

const HostDialog = onDemand(async () => (await import('../hosting/host-dialog.js')).HostDialog);
const contestLists = () => import('../contest/lobby/contest-lists.js');
const OwnContests = onDemand(async () => (await contestLists()).OwnContests, { isOptional: true });
const ListedContests = onDemand(async () => (await contestLists()).ListedContests, { isOptional: true });

export const LobbyPage = () => (
  <MembersOnly otherWay={<CodeForm />}>
    <Lobby />
  </MembersOnly>
);

function Lobby() {
  useLiveLobby();
  const account = useAccount();
  const hasContests = useRoomState(({ contests }) => !!contests?.total);
  const mayOpen = useMayOpen();
  const [hosting, setHosting] = useState(false);
  return (
    <Page title={t`Lobby`}>
      <PageHead
        heading={t`Pull up a chair.`}
        lead={
          mayOpen
            ? t`Play money, real company, and a deal that your own browser checks.`
            : t`Staff are opening the tables just now. Join one below, or a contest by its code.`
        }
      >
        <div className="lobby__actions">
          {account && <Refill account={account} className="button button--primary" />}
          {mayOpen && (
            <button className="button" aria-haspopup="dialog" onClick={() => setHosting(true)}>
              <Icon name="users" /> <Trans>Host a table for friends</Trans>
            </button>
          )}
        </div>
      </PageHead>
      <ContestBar />
      {mayOpen && (
        <div className="lobby__games">
          {OFFERED_GAMES.map((game) => (
            <GameTile key={game} game={game} />
          ))}
        </div>
      )}
      <div className="page__columns">
        <div className="page__stack">
          {account && <OwnContests key={account.id} unfinished />}
          {hasContests && <ListedContests />}
          <TableLists />
        </div>
        <LeadersPanel />
      </div>
      {hosting && <HostDialog onClose={() => setHosting(false)} />}
    </Page>
  );
}

function GameTile({ game }: { game: GameId }) {
  const {
    pitch,
    emblem,
    players: { min, max },
  } = introductions[game];
  const title = introductions[game].title();
  return (
    <div className="game-tile baize">
      <p className="game-tile__players">
        {t`${min}–${max} players`} ·{' '}
        <Link href={`/rules/${game}`} aria-label={t`Rules of ${title}`}>
          {t`Rules`}
        </Link>
      </p>
      <h2>{title}</h2>
      <p>{pitch()}</p>
      <CardFan cards={emblem} />
      <PlayButton game={game} />
    </div>
  );
}
