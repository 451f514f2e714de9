import { BaizeError, type Profile } from '@baize/client';
import { plural, t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { Link } from 'wouter';
import { OwnContests } from '../contest/lobby/contest-lists.js';
import { Avatar } from '../design/avatar.js';
import { ChipCount, formatChips, Net } from '../design/chips.js';
import { PersonName } from '../design/name.js';
import { Awaited } from '../design/notice.js';
import { DeadEnd } from '../frame/dead-end.js';
import { Page, Section } from '../frame/page.js';
import { HandList } from '../history/hand-list.js';
import { useAccount } from '../session/session.js';
import { NOW_AND_THEN_MS, useAnswer } from '../session/use-answer.js';
import { ChipChart } from './chip-chart.js';
import './profile.css';

export function ProfilePage({ login }: { login: string }) {
  const account = useAccount();
  const isOwn = account?.login.toLowerCase() === login.toLowerCase();
  const answer = useAnswer('GET /api/players/:login', { login }, { everyMs: NOW_AND_THEN_MS });
  const { data: profile, error } = answer;
  if (error instanceof BaizeError && ['no_such_player', 'invalid_request'].includes(error.code))
    return <DeadEnd heading={t`No such player`} reason={t`Nobody called ${login} plays in this room.`} />;

  const name = profile?.displayName ?? login;
  return (
    <Page title={name}>
      <div className="profile baize">
        <Avatar name={name} />
        <div className="profile__name">
          <h1>
            <PersonName person={{ name }} />
          </h1>
          {profile?.guest && (
            <span className="tag">
              <Trans>Guest</Trans>
            </span>
          )}
          {isOwn && (
            <Link href="/account">
              <Trans>Account settings</Trans>
            </Link>
          )}
        </div>
        {profile && (
          <dl className="profile__figures">
            <div>
              <dt>
                <Trans>Chips</Trans>
              </dt>
              <dd>
                <ChipCount value={profile.chips} />
              </dd>
            </div>
            <div>
              <dt>
                <Trans>Net winnings</Trans>
              </dt>
              <dd>
                <Net value={profile.winnings} />
              </dd>
            </div>
          </dl>
        )}
      </div>
      {profile ? (
        <>
          <div className="page__columns profile__charts">
            <Section title={t`Chips over time`}>
              <ChipChart history={profile.chipHistory} />
            </Section>
            <Results {...profile} />
          </div>
          {isOwn && <OwnContests />}
          <Section title={t`Hands`}>
            <HandList of={{ player: profile.login }} playerId={profile.id} everyMs={NOW_AND_THEN_MS} />
          </Section>
        </>
      ) : (
        <Awaited {...answer} />
      )}
    </Page>
  );
}

function Results({ wins, draws, losses }: Profile) {
  const played = wins + draws + losses;
  const results = [
    ['win', t`Wins`, wins],
    ['draw', t`Draws`, draws],
    ['lose', t`Losses`, losses],
  ] as const;
  return (
    <Section title={t`Results`}>
      <p className="section__note">
        {plural(played, { one: '# hand played at public tables', other: '# hands played at public tables' })}
      </p>
      <dl className="results">
        {results.map(([result, name, count]) => {
          const share = `${Math.round((100 * count) / (played || 1))}%`;
          return (
            <div key={result} data-result={result}>
              <dt>{name}</dt>
              <dd>
                <strong>{formatChips(count)}</strong> <span className="soft">{share}</span>
              </dd>
              <dd className="results__bar" aria-hidden="true">
                <i style={{ width: share }} />
              </dd>
            </div>
          );
        })}
      </dl>
    </Section>
  );
}
