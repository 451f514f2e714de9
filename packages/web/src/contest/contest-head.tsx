import type { Contest } from '@baize/client';
import { stakesAt } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import type { ReactNode } from 'react';
import { Name, PersonName } from '../design/name.js';
import { useLiveState } from '../session/use-watched.js';
import { Entry } from './entry.js';
import { HostControls } from './host-controls.js';
import { KnockoutStatus } from './knockout-status.js';
import { newsFor } from './news.js';
import { lengthOf, stakesOf } from './terms.js';
import { TimeLeft } from './time-left.js';
import { useCountdown, useIsHost } from './use-contest.js';
import { isKnockout } from './words.js';

interface Props {
  contest: Contest;
  podium?: ReactNode;
  /** More things to do. */
  children?: ReactNode;
}

/** What the contest is, where the viewer stands in it, and what they can do about that. */
export function ContestHead({ contest, podium, children }: Props) {
  const state = useLiveState(contest);
  const { options, host, status } = state;
  const onlyClass = options.class;
  const isHost = useIsHost(state);
  const { headline, detail } = newsFor(state, isHost, useCountdown(state, 'nextRoundAt'));
  return (
    <div className="contest-head baize">
      <div>
        <h1>
          <Name>{options.name}</Name>
        </h1>
        <p className="contest-head__terms">
          {lengthOf(options)} ·{' '}
          <span>
            <Trans>
              hosted by <PersonName person={host} />
            </Trans>
          </span>
          {onlyClass && (
            <span>
              {' '}
              ·{' '}
              <Trans>
                for <Name>{onlyClass}</Name>
              </Trans>
            </span>
          )}
          {state.hostedByStaff && <span> · {t`counts for the season`}</span>}
        </p>
      </div>
      <section className="contest-news" aria-label={t`Your part`}>
        <h2 aria-live="polite">{headline}</h2>
        <p>
          {detail} <TimeLeft state={state} />
        </p>
        <p className="contest-facts">
          {isKnockout(options) && status === 'playing' && <b>{stakesOf(stakesAt(options, state.round))}</b>}
          <KnockoutStatus state={state} />
        </p>
      </section>
      <div className="contest-head__actions">
        {children}
        {status !== 'finished' && (isHost ? <HostControls contest={contest} /> : <Entry contest={contest} />)}
      </div>
      {podium}
    </div>
  );
}
