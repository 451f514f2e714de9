import type { HandSummary } from '@baize/client';
import { games, type Outcome } from '@baize/rules';
import { Link } from 'wouter';
import { Net } from '../design/chips.js';
import { Icon } from '../design/icon.js';
import { Name } from '../design/name.js';
import { Awaited, Notice } from '../design/notice.js';
import { Pager, usePaging } from '../design/pager.js';
import { formatWhen } from '../design/when.js';
import { useAnswer } from '../session/use-answer.js';
import './hand-list.css';

const PAGE_SIZE = 15;
const OUTCOMES: Record<Outcome, string> = { win: 'Won', lose: 'Lost', draw: 'Drew' };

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
  if (!data) return <Awaited {...answer} />;
  return (
    <>
      {data.hands.length === 0 ? (
        <Notice icon="cards">
          <p>
            {paging.cursor || data.next
              ? 'There are no hands to show on this page.'
              : 'No finished hands yet. Each one will be here to replay and check.'}
          </p>
        </Notice>
      ) : (
        <ul className="rows" aria-busy={!fresh}>
          {data.hands.map((hand) => (
            <HandRow key={hand.id} hand={hand} playerId={playerId} />
          ))}
        </ul>
      )}
      <Pager paging={paging} next={fresh ? data.next : null} words={['Newer', 'Older']} />
    </>
  );
}

function HandRow({ hand, playerId }: { hand: HandSummary; playerId: string | undefined }) {
  const own = playerId ? hand.players.find((player) => player.playerId === playerId) : undefined;
  return (
    <li>
      <Link href={`/hands/${hand.id}`} className={own ? 'hand-row' : 'hand-row hand-row--table'}>
        <span className="hand-row__title">
          <span className="one-line">
            <strong>{own ? games[hand.game].title : `Hand ${hand.handNumber}`}</strong>
            {own && ` #${hand.handNumber}`}
          </span>
          <small className="one-line">
            <time dateTime={hand.endedAt}>{formatWhen(hand.endedAt)}</time>
            {own && (
              <>
                {' '}
                · <Name>{hand.tableName}</Name>
              </>
            )}
          </small>
        </span>
        <span className="hand-row__results">
          {hand.stopped ? (
            <span className="tag">Stopped</span>
          ) : (
            (own ? [own] : hand.players.filter(isSeated)).map((player) => (
              <span key={player.playerId}>
                <span className="one-line">
                  {own ? own.outcome ? OUTCOMES[own.outcome] : 'Sat out' : <Name>{player.name}</Name>}
                  {player.bot && ' (bot)'}
                </span>{' '}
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
