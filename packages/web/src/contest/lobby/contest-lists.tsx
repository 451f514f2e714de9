import type { OwnContest } from '@baize/client';
import type { ContestSummary } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { Icon } from '../../design/icon.js';
import { Name, PersonName } from '../../design/name.js';
import { Pager, type Paging, usePaging } from '../../design/pager.js';
import { Section } from '../../frame/page.js';
import { formatWhen } from '../../design/when.js';
import { introductions } from '../../games/introductions.js';
import { useAccount, useRoomState } from '../../session/session.js';
import { NOW_AND_THEN_MS, useAnswer } from '../../session/use-answer.js';
import { contestPath } from '../../frame/paths.js';
import { entrantCount, placeOf, roundOf } from '../words.js';
import './contest-lobby.css';

type Listed = ContestSummary & Partial<OwnContest>;

/** The latest of a series that the account hosts. */
const canCarryOn = ({ host, status, seriesNumber, nextCode }: Listed, accountId: string | undefined) =>
  host.playerId === accountId && status === 'finished' && seriesNumber > 1 && nextCode === null;

function statusOf({ status, round, options, rank, entrants }: Listed): string {
  if (status === 'waiting') return t`Not started`;
  if (status === 'playing') return roundOf(round, options);
  return rank ? placeOf(rank, entrants) : t`Finished`;
}

function Row({ contest }: { contest: Listed }) {
  const { code, options, host, entrants, finishedAt, rank } = contest;
  const accountId = useAccount()?.id;
  const isHost = accountId === host.playerId;
  return (
    <li>
      <Link href={contestPath(code)} className="contest-row">
        <Icon name={rank === 1 ? 'crown' : 'trophy'} size={24} />
        <span>
          <b>
            <Name oneLine>{options.name}</Name>
          </b>
          <small>
            {introductions[options.game].title()} · {entrantCount(entrants)} ·{' '}
            {isHost ? (
              t`hosted by you`
            ) : (
              <Trans>
                hosted by <PersonName person={host} />
              </Trans>
            )}
            {finishedAt && ` · ${formatWhen(finishedAt)}`}
          </small>
        </span>
        <span className="tag">
          {canCarryOn(contest, accountId) ? t`Carry on the series` : statusOf(contest)}
        </span>
      </Link>
    </li>
  );
}

interface Props {
  title: string;
  page: { contests: Listed[]; total: number } | null;
  paging?: Paging<number>;
}

function List({ title, page, paging }: Props) {
  if (!page || (page.contests.length === 0 && !paging?.cursor)) return null;
  const end = (paging?.cursor ?? 0) + page.contests.length;
  return (
    <Section title={title}>
      <ul className="rows">
        {page.contests.map((contest) => (
          <Row key={contest.code} contest={contest} />
        ))}
      </ul>
      {paging && <Pager paging={paging} next={end < page.total ? end : null} words={[t`Newer`, t`Older`]} />}
    </Section>
  );
}

/** The server pushes the first page. */
export function ListedContests() {
  const paging = usePaging<number>('listedContests');
  const pushed = useRoomState(({ contests }) => contests);
  const { data } = useAnswer('GET /api/contests', paging.cursor ? { offset: paging.cursor } : null);
  return <List title={t`Open contests`} page={paging.cursor ? data : pushed} paging={paging} />;
}

/** Those that this tab's account hosts or has entered. */
export function OwnContests({ unfinished = false }: { unfinished?: boolean }) {
  const accountId = useAccount()?.id;
  const paging = usePaging<number>('ownContests');
  const { data } = useAnswer('GET /api/me/contests', { offset: paging.cursor }, { everyMs: NOW_AND_THEN_MS });
  if (!unfinished) return <List title={t`Your contests`} page={data} paging={paging} />;
  const contests =
    data?.contests.filter((contest) => contest.status !== 'finished' || canCarryOn(contest, accountId)) ?? [];
  return <List title={t`Your contests`} page={{ contests, total: contests.length }} />;
}
