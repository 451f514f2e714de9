import { t } from '@lingui/core/macro';
import { Plural, Trans } from '@lingui/react/macro';
import { introductions } from '../../games/introductions.js';
import { Link } from 'wouter';
import { contestPath } from '../../frame/paths.js';
import { ConfirmButton } from '../../design/confirm-button.js';
import { isolate } from '../../design/isolate.js';
import { Name } from '../../design/name.js';
import { Awaited } from '../../design/notice.js';
import { Pager, usePaging } from '../../design/pager.js';
import { Section } from '../../frame/page.js';
import { useRoom } from '../../session/session.js';
import { PersonLink } from '../person-link.js';
import { OFTEN_MS, useAnswer } from '../../session/use-answer.js';

const endQuestion = (name: string) => t`End ${name}?`;

export function OpenContests() {
  const room = useRoom();
  const paging = usePaging<number>('contests');
  const offset = paging.cursor ?? 0;
  const answer = useAnswer('GET /api/staff/contests', { offset }, { everyMs: OFTEN_MS });
  const { contests = [], total = 0 } = answer.data ?? {};
  const end = offset + contests.length;
  return (
    <Section title={t`Open contests`}>
      {!answer.data ? (
        <Awaited {...answer} />
      ) : (
        total === 0 && <p className="soft">{t`No contests are open.`}</p>
      )}
      <ul className="rows">
        {contests.map(({ code, options, host, status, entrants }) => (
          <li key={code} className="staff-row">
            <p className="staff-row__text">
              <Link href={contestPath(code)}>
                <Name>{options.name}</Name>
              </Link>
              <small>
                {introductions[options.game].title()} ·{' '}
                <Plural value={entrants} one="# entered" other="# entered" /> ·{' '}
                {status === 'waiting' ? t`not started` : t`under way`}
              </small>
              <small>
                <Trans>
                  Hosted by <PersonLink id={host.playerId} name={host.name} />
                </Trans>
              </small>
            </p>
            <ConfirmButton
              className="button button--small"
              question={endQuestion(isolate(options.name))}
              consequence={
                status === 'waiting'
                  ? t`It has not started, so it is called off.`
                  : t`The hands in play are finished, and then the standings are final.`
              }
              action={t`End the contest`}
              onConfirm={() => room.request('POST /api/staff/contests/end', { code }).then(answer.retry)}
            >
              {t`End`}
            </ConfirmButton>
          </li>
        ))}
      </ul>
      <Pager paging={paging} next={answer.fresh && end < total ? end : null} words={[t`Previous`, t`Next`]} />
    </Section>
  );
}
