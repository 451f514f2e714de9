import { BaizeError, type ContestRound } from '@baize/client';
import type { ContestView } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Link } from 'wouter';
import { Icon } from '../../design/icon.js';
import { Name } from '../../design/name.js';
import { Awaited } from '../../design/notice.js';
import { DeadEnd } from '../../frame/dead-end.js';
import { Page, PageHead, Section } from '../../frame/page.js';
import { useAnswer } from '../../session/use-answer.js';
import { refusalText } from '../../words/refusals.js';
import '../contest.css';
import { Entrant } from '../standings/entrant.js';
import { isKnockout } from '../words.js';
import { contestPath } from '../../frame/paths.js';

const handLabel = (number: number) => t`Hand ${number}`;

/** The viewer's own table comes first. */
function Tables({ contest: { standings, me }, tables }: { contest: ContestView } & ContestRound) {
  if (tables.length === 0) return <p className="soft">{t`No finished hands.`}</p>;
  const lines = new Map(standings.map((line) => [line.playerId, line]));
  return tables
    .map((table) => ({
      ...table,
      isOwn: table.playerIds.includes(me?.playerId ?? ''),
    }))
    .toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn))
    .map(({ tableId, number, isOwn, playerIds, handIds }) => (
      <Section
        key={tableId}
        title={t`Table ${number}`}
        aside={isOwn && <span className="tag">{t`Your table`}</span>}
      >
        <ul className="entrants contest-round__players">
          {playerIds
            .flatMap((playerId) => lines.get(playerId) ?? [])
            .map((line, _, all) => (
              <li key={line.playerId}>
                <Entrant line={line} among={all} />
              </li>
            ))}
        </ul>
        <div className="contest-links">
          {handIds.map((handId, index) => (
            <Link key={handId} href={`/hands/${handId}`} className="button button--small">
              {handLabel(index + 1)}
            </Link>
          ))}
          {handIds.length === 0 && <p className="soft">{t`No finished hands.`}</p>}
        </div>
      </Section>
    ));
}

/** Who sat where in a round, and the way to each hand's replay. */
export function RoundPage({ code, round }: { code: string; round: number }) {
  const contest = useAnswer('GET /api/contests/:code', { code });
  const played = useAnswer('GET /api/contests/:code/rounds/:round', contest.data && { code, round });
  const { error } = contest.data ? played : contest;
  if (error instanceof BaizeError && ['no_such_contest', 'not_found', 'invalid_request'].includes(error.code))
    return <DeadEnd heading={t`No such round`} reason={refusalText(error)} />;
  const heading =
    contest.data && isKnockout(contest.data.options)
      ? t`Hands of level ${round}`
      : t`Hands of round ${round}`;
  return (
    <Page title={heading} narrow>
      <PageHead heading={heading} lead={<Name>{contest.data?.options.name ?? ''}</Name>}>
        <Link href={contestPath(code)} className="button">
          <Icon name="back" /> {t`Back to the contest`}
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
