import type { HandSummary } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { Net } from '../design/chips.js';
import { Icon } from '../design/icon.js';
import { Name, PersonName } from '../design/name.js';
import { Awaited, Notice } from '../design/notice.js';
import { Pager, usePaging } from '../design/pager.js';
import { formatWhen } from '../design/when.js';
import { introductions } from '../games/introductions.js';
import { useIsShutOut } from '../session/permissions.js';
import { useAnswer } from '../session/use-answer.js';
import './hand-list.css';

const PAGE_SIZE = 15;

interface Props {
  of: { player: string } | { table: string; invite: string | undefined };
  /** Whose side the hands are told from. Without it, each player's result is listed. */
  playerId?: string;
  /** How often to look for more. */
  everyMs?: number;
}

/** Finished hands, newest first, each leading to its replay. */
export function HandList({ of, playerId, everyMs }: Props) {
  const paging = usePaging<string>();
  const answer = useAnswer('GET /api/hands', { ...of, before: paging.cursor, limit: PAGE_SIZE }, { everyMs });
  const { data, fresh } = answer;
  // In a closed room, a visitor needs the invitation for each hand too.
  const hash = useIsShutOut() && 'invite' in of && of.invite ? `#${of.invite}` : '';
  if (!data) return <Awaited {...answer} />;
  return (
    <>
      {data.hands.length === 0 ? (
        <Notice icon="cards">
          <p>
            {paging.cursor || data.next
              ? t`There are no hands to show on this page.`
              : t`No finished hands yet. Each one will be here to replay and check.`}
          </p>
        </Notice>
      ) : (
        <ul className="rows" aria-busy={!fresh}>
          {data.hands.map((hand) => (
            <HandRow key={hand.id} hand={hand} playerId={playerId} hash={hash} />
          ))}
        </ul>
      )}
      <Pager paging={paging} next={fresh ? data.next : null} words={[t`Newer`, t`Older`]} />
    </>
  );
}

function outcomeOf({ outcome, stake }: HandSummary['players'][number]): string {
  if (!outcome) return t({ message: 'Sat out', comment: 'What a player did in a finished hand' });
  // Only a fold loses a hand with nothing staked.
  if (outcome === 'lose' && stake === 0) return t`Folded`;
  return { win: t`Won`, lose: t`Lost`, draw: t`Drew` }[outcome];
}

function HandRow({
  hand,
  playerId,
  hash,
}: {
  hand: HandSummary;
  playerId: string | undefined;
  hash: string;
}) {
  const own = playerId ? hand.players.find((player) => player.playerId === playerId) : undefined;
  const { handNumber } = hand;
  const game = introductions[hand.game].title();
  const names = hand.players.map(({ name }) => name);
  return (
    <li>
      <Link href={`/hands/${hand.id}${hash}`} className={own ? 'hand-row' : 'hand-row hand-row--table'}>
        <span className="hand-row__title">
          <span className="one-line">
            {own ? (
              <Trans>
                <strong>{game}</strong> #{handNumber}
              </Trans>
            ) : (
              <strong>{t`Hand ${handNumber}`}</strong>
            )}
          </span>
          <small className="one-line">
            <time dateTime={hand.endedAt}>{formatWhen(hand.endedAt)}</time>
            {own && (
              <>
                {' '}
                · <Name oneLine>{hand.tableName}</Name>
              </>
            )}
          </small>
        </span>
        <span className="hand-row__results">
          {hand.stopped ? (
            <span className="tag">{t`Stopped`}</span>
          ) : (
            (own ? [own] : hand.players.filter(isSeated)).map((player) => (
              <span key={player.playerId}>
                {own ? <span>{outcomeOf(own)}</span> : <PersonName person={player} among={names} oneLine />}{' '}
                <Net value={player.payout - player.stake} />
              </span>
            ))
          )}
        </span>
        <Icon name="forward" />
      </Link>
    </li>
  );
}

const isSeated = ({ playerId }: HandSummary['players'][number]) => playerId !== 'dealer';
