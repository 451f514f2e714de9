import type { Leaderboard } from '@baize/client';
import { DEFAULT_BETS } from '@baize/rules';
import { useState } from 'react';
import { Link } from 'wouter';
import { Avatar } from '../design/avatar.js';
import { ChipCount, Net } from '../design/chips.js';
import { Awaited, Notice } from '../design/notice.js';
import { Segments } from '../design/segments.js';
import { Page, PageHead, Section } from '../frame/page.js';
import { useLiveLobby } from '../lobby/use-lobby.js';
import { useRoomState } from '../session/session.js';
import './leaders.css';
import { profilePath } from './profile-path.js';

type Board = keyof Leaderboard;

const SHOWN_IN_LOBBY = 7;
const BOARDS = [
  ['chips', 'Chips'],
  ['winnings', 'Winnings'],
] as const;

function Standings({ board, limit }: { board: Board; limit?: number }) {
  const standings = useRoomState(({ leaderboard }) => leaderboard?.[board]);
  const ownId = useRoomState(({ account }) => account?.id);
  if (!standings) return <Awaited />;
  if (standings.length === 0) {
    return (
      <Notice icon="trophy">
        <p>Nobody is on this board yet. The top place is there for the taking.</p>
      </Notice>
    );
  }
  return (
    <ol className="standings">
      {standings.slice(0, limit).map(({ playerId, login, amount }) => {
        // Equal amounts share a place.
        const place = standings.findIndex((other) => other.amount === amount) + 1;
        return (
          <li key={playerId}>
            <Link href={profilePath(login)} className={playerId === ownId ? 'standings__own' : undefined}>
              <span className="standings__place" data-place={place}>
                {place}
              </span>
              <Avatar name={login} size={28} />
              <bdi className="one-line">{login}</bdi>
              {playerId === ownId && <span className="tag">You</span>}
              {board === 'chips' ? <ChipCount value={amount} /> : <Net value={amount} />}
            </Link>
          </li>
        );
      })}
    </ol>
  );
}

export function LeadersPanel() {
  const [board, setBoard] = useState<Board>('chips');
  return (
    <Section
      title="Leaders"
      aside={<Segments legend="Rank by" options={BOARDS} value={board} onChange={setBoard} />}
    >
      <Standings key={board} board={board} limit={SHOWN_IN_LOBBY} />
    </Section>
  );
}

export function LeadersPage() {
  useLiveLobby();
  return (
    <Page title="Leaders">
      <PageHead heading="Leaders" lead="Live, as the hands are paid. Bots are not counted." />
      <div className="page__columns page__columns--even">
        <Section title="Most chips">
          <p className="section__note">What each player holds now.</p>
          <Standings board="chips" />
        </Section>
        <Section title="Net winnings">
          <p className="section__note">
            Won less lost, at tables with bets of up to {DEFAULT_BETS.maxBet}. Refills don’t count.
          </p>
          <Standings board="winnings" />
        </Section>
      </div>
    </Page>
  );
}
