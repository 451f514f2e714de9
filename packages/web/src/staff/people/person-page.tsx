import { Link, useLocation } from 'wouter';
import { Name } from '../../design/name.js';
import { Awaited } from '../../design/notice.js';
import { formatChips } from '../../design/numbers.js';
import { profilePath } from '../../frame/paths.js';
import { Tags } from '../person-link.js';
import { Time } from '../time.js';
import { OFTEN_MS, useAnswer } from '../../session/use-answer.js';
import { ActionBar } from './action-bar.js';
import { Ledger } from './ledger.js';

export function PersonPage({ id }: { id: string }) {
  const [, navigate] = useLocation();
  const answer = useAnswer('GET /api/staff/people/:id', { id }, { everyMs: OFTEN_MS });
  const person = answer.data;
  if (!person) return <Awaited {...answer} />;

  const { displayName, login, name, email, chips, staked, createdAt, lastLoginAt } = person;
  const facts = {
    Login: (
      <Link href={profilePath(login)}>
        <Name>{login}</Name>
      </Link>
    ),
    Name: name && <Name>{name}</Name>,
    'E-mail': email && <Name>{email}</Name>,
    Chips: formatChips(chips) + (staked > 0 ? `, and ${formatChips(staked)} in play` : ''),
    Joined: <Time at={createdAt} />,
    'Last log-in': lastLoginAt ? <Time at={lastLoginAt} /> : 'Never',
  };
  return (
    <div className="page__columns page__columns--even">
      <section className="panel staff-person" aria-label="Account">
        <h2>
          <Name>{displayName}</Name> <Tags person={person} />
        </h2>
        <dl>
          {Object.entries(facts).map(
            ([term, value]) =>
              value && (
                <div key={term}>
                  <dt>{term}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
        <ActionBar
          people={[person]}
          onDone={({ removes }) => (removes ? navigate('/staff/people', { replace: true }) : answer.retry())}
        />
      </section>
      <Ledger id={id} chips={chips} />
    </div>
  );
}
