import { GAME_IDS, type GameId, games } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useState } from 'react';
import { Link } from 'wouter';
import { RefillButton } from '../account/refill.js';
import { CodeForm } from '../contest/lobby/code-form.js';
import { ContestBar } from '../contest/lobby/contest-bar.js';
import { ListedContests, OwnContests } from '../contest/lobby/contest-lists.js';
import { CardFan } from '../design/card-fan.js';
import { Icon } from '../design/icon.js';
import { MembersOnly } from '../frame/members-only.js';
import { Page, PageHead } from '../frame/page.js';
import { LeadersPanel } from '../players/leaders-panel.js';
import { introductions } from '../games/introductions.js';
import { useMayOpen } from '../session/permissions.js';
import { useAccount } from '../session/session.js';
import { HostDialog } from '../hosting/host-dialog.js';
import './lobby.css';
import { PlayButton } from '../hosting/play-button.js';
import { TableLists } from './table-lists.js';
import { useLiveLobby } from '../session/use-lobby.js';

export const LobbyPage = () => (
  <MembersOnly otherWay={<CodeForm />}>
    <Lobby />
  </MembersOnly>
);

function Lobby() {
  useLiveLobby();
  const account = useAccount();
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
          {account && <RefillButton account={account} className="button button--primary" />}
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
          {GAME_IDS.map((game) => (
            <GameTile key={game} game={game} />
          ))}
        </div>
      )}
      <div className="page__columns">
        <div className="page__stack">
          {account && <OwnContests key={account.id} unfinished />}
          <ListedContests />
          <TableLists />
        </div>
        <LeadersPanel />
      </div>
      {hosting && <HostDialog onClose={() => setHosting(false)} />}
    </Page>
  );
}

function GameTile({ game }: { game: GameId }) {
  const { title, maxPlayers } = games[game];
  const { pitch, emblem } = introductions[game];
  return (
    <div className="game-tile baize">
      <div className="game-tile__words">
        <p className="game-tile__players">
          1–{maxPlayers} players ·{' '}
          <Link href={`/rules/${game}`}>
            Rules<span className="visually-hidden"> of {title}</span>
          </Link>
        </p>
        <h2>{title}</h2>
        <p>{pitch()}</p>
      </div>
      <CardFan cards={emblem} game={game} />
      <PlayButton game={game} />
    </div>
  );
}
