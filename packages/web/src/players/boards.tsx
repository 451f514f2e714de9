import type { BoardName, PlacedStanding } from '@baize/protocol';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { Avatar } from '../design/avatar.js';
import { ChipCount, formatChips, Net } from '../design/chips.js';
import { PersonName } from '../design/name.js';
import { Notice } from '../design/notice.js';
import { useRoomState } from '../session/session.js';
import './leaders.css';
import { profilePath } from '../frame/paths.js';

export const boardChoices = () =>
  [
    ['season', t`Season`],
    ['chips', t`Chips`],
    ['winnings', t`Winnings`],
  ] as const;

/** The season, once it has a result. Null until the room has said. */
export const useOpeningBoard = (): BoardName | null =>
  useRoomState(({ leaderboard }) => leaderboard && (leaderboard.season.length > 0 ? 'season' : 'chips'));

function Amount({ board, amount }: { board: BoardName; amount: number }) {
  if (board === 'chips') return <ChipCount value={amount} />;
  if (board === 'winnings') return <Net value={amount} />;
  return (
    <span className="standings__points">
      <b>{formatChips(amount)}</b> {plural(amount, { one: 'point', other: 'points' })}
    </span>
  );
}

export function BoardLines({ board, standings }: { board: BoardName; standings: PlacedStanding[] }) {
  const ownId = useRoomState(({ account }) => account?.id);
  if (standings.length === 0) {
    return (
      <Notice icon="trophy">
        <p>
          <Trans>Nobody is on this board yet. The top place is there for the taking.</Trans>
        </p>
      </Notice>
    );
  }
  const names = standings.map(({ displayName }) => displayName);
  return (
    <ol className="standings">
      {standings.map(({ playerId, login, displayName, place, amount }) => (
        <li key={playerId} value={place}>
          <Link href={profilePath(login)} className={playerId === ownId ? 'standings__own' : undefined}>
            <span className="standings__place" data-place={place}>
              {formatChips(place)}
            </span>
            <Avatar name={displayName} size={28} />
            <PersonName person={{ name: displayName }} oneLine among={names} />
            {playerId === ownId && (
              <span className="tag">
                <Trans>You</Trans>
              </span>
            )}
            <Amount board={board} amount={amount} />
          </Link>
        </li>
      ))}
    </ol>
  );
}
