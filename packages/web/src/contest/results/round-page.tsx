import { BaizeError, type ContestRound } from '@baize/client';
import { type ContestView, markedName } from '@baize/rules';
import { Link } from 'wouter';
import { Icon } from '../../design/icon.js';
import { isolate } from '../../design/isolate.js';
import { Name } from '../../design/name.js';
import { Awaited } from '../../design/notice.js';
import { DeadEnd } from '../../frame/dead-end.js';
import { Page, PageHead, Section } from '../../frame/page.js';
import { useRequest } from '../../session/use-request.js';
import '../contest.css';
import { contestPath } from '../paths.js';

/** The viewer's own table comes first. */
function Tables({ contest: { standings, me }, tables }: { contest: ContestView } & ContestRound) {
  const names = new Map(standings.map((line) => [line.playerId, isolate(markedName(line))]));
  return tables
    .map((table, index) => ({
      ...table,
      number: index + 1,
      isOwn: table.playerIds.includes(me?.playerId ?? ''),
    }))
    .toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn))
    .map(({ tableId, number, isOwn, playerIds, handIds }) => (
      <Section
        key={tableId}
        title={`Table ${number}`}
        aside={isOwn && <span className="tag">Your table</span>}
      >
        <p className="section__note" translate="no">
          {playerIds.map((playerId) => names.get(playerId)).join(', ')}
        </p>
        <div className="contest-links">
          {handIds.map((handId, index) => (
            <Link key={handId} href={`/hands/${handId}`} className="button button--small">
              Hand {index + 1}
            </Link>
          ))}
          {handIds.length === 0 && <p className="soft">No finished hands.</p>}
        </div>
      </Section>
    ));
}

/** Who sat where in a round, and the way to each hand's replay. */
export function RoundPage({ code, round }: { code: string; round: number }) {
  const contest = useRequest('GET /api/contests/:code', { code });
  const played = useRequest('GET /api/contests/:code/rounds/:round', contest.data && { code, round });
  const { error } = contest.data ? played : contest;
  if (error instanceof BaizeError && ['no_such_contest', 'not_found', 'invalid_request'].includes(error.code))
    return <DeadEnd heading="No such round" reason={error.message} />;
  return (
    <Page title={`Hands of round ${round}`} narrow>
      <PageHead heading={`Hands of round ${round}`} lead={<Name>{contest.data?.options.name ?? ''}</Name>}>
        <Link href={contestPath(code)} className="button">
          <Icon name="back" /> Back to the contest
        </Link>
      </PageHead>
      {contest.data && played.data ? (
        <Tables contest={contest.data} tables={played.data.tables} />
      ) : (
        <Awaited {...(contest.data ? played : contest)} />
      )}
    </Page>
  );
}
