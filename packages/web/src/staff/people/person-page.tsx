import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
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
  const [balance, inPlay] = [formatChips(chips), formatChips(staked)];
  const facts: [string, ReactNode][] = [
    [
      t`Login`,
      <Link href={profilePath(login)}>
        <Name>{login}</Name>
      </Link>,
    ],
    [t`Name`, name && <Name>{name}</Name>],
    [t`E-mail`, email && <Name>{email}</Name>],
    [t`Chips`, staked > 0 ? t`${balance}, and ${inPlay} in play` : balance],
    [t`Joined`, <Time at={createdAt} />],
    [t`Last log-in`, lastLoginAt ? <Time at={lastLoginAt} /> : t`Never`],
  ];
  return (
    <div className="page__columns page__columns--even">
      <section className="panel staff-person" aria-label={t`Account`}>
        <h2>
          <Name>{displayName}</Name> <Tags person={person} />
        </h2>
        <dl>
          {facts.map(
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
