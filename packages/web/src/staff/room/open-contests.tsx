import { games } from '@baize/rules';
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

export function OpenContests() {
  const room = useRoom();
  const paging = usePaging<number>('contests');
  const offset = paging.cursor ?? 0;
  const answer = useAnswer('GET /api/staff/contests', { offset }, { everyMs: OFTEN_MS });
  const { contests = [], total = 0 } = answer.data ?? {};
  const end = offset + contests.length;
  return (
    <Section title="Open contests">
      {!answer.data ? <Awaited {...answer} /> : total === 0 && <p className="soft">No contests are open.</p>}
      <ul className="rows">
        {contests.map(({ code, options, host, status, entrants }) => (
          <li key={code} className="staff-row">
            <p className="staff-row__text">
              <Link href={contestPath(code)}>
                <Name>{options.name}</Name>
              </Link>
              <small>
                {games[options.game].title} · {entrants} entered ·{' '}
                {status === 'waiting' ? 'not started' : 'under way'}
              </small>
              <small>
                Hosted by <PersonLink id={host.playerId} name={host.name} />
              </small>
            </p>
            <ConfirmButton
              className="button button--small"
              question={`End ${isolate(options.name)}?`}
              consequence={
                status === 'waiting'
                  ? 'It has not started, so it is called off.'
                  : 'The hands in play are finished, and then the standings are final.'
              }
              action="End the contest"
              onConfirm={() => room.request('POST /api/staff/contests/end', { code }).then(answer.retry)}
            >
              End
            </ConfirmButton>
          </li>
        ))}
      </ul>
      <Pager paging={paging} next={answer.fresh && end < total ? end : null} words={['Previous', 'Next']} />
    </Section>
  );
}
