import type { Contest } from '@baize/client';
import { t } from '@lingui/core/macro';
import { Page, Section } from '../frame/page.js';
import { useLiveState } from '../session/use-watched.js';
import { ChatSection } from './chat-section.js';
import { ContestHead } from './contest-head.js';
import { Invitation } from './invitation.js';
import { Primer } from './primer.js';
import { Series } from './results/series.js';
import { Entrants } from './standings/entrants.js';
import { useIsHost } from './use-contest.js';
import { WithdrawButton } from './withdraw-button.js';

/** Before the start. A host has people to invite and to check, and an entrant has the rules to read. */
export function WaitingRoom({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const { options, entrants } = state;
  const isHost = useIsHost(state);
  const primer = <Primer options={options} entrants={entrants} />;
  const names = <Entrants contest={contest} />;
  const invitation = (
    <Section title={t`Invite`}>
      <Invitation state={state} />
    </Section>
  );
  return (
    <Page title={options.name}>
      <ContestHead contest={contest} />
      {isHost ? (
        <div className="page__columns contest-columns--side-first">
          {invitation}
          <div className="page__stack">
            {names}
            <ChatSection contest={contest} />
            <Series state={state} />
            {primer}
          </div>
        </div>
      ) : (
        <div className="page__columns">
          <div className="page__stack">
            <Series state={state} />
            {primer}
            {names}
          </div>
          <div className="page__stack">
            <ChatSection contest={contest} />
            {invitation}
            <WithdrawButton contest={contest} />
          </div>
        </div>
      )}
    </Page>
  );
}
