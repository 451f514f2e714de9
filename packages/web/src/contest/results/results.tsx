import type { Contest } from '@baize/client';
import { STANDINGS_SHOWN } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import { Page, Section } from '../../frame/page.js';
import { useLiveState } from '../../session/use-watched.js';
import { ChatSection } from '../chat-section.js';
import { ContestHead } from '../contest-head.js';
import { Standings } from '../standings/standings.js';
import { useLeaders } from '../standings/use-leaders.js';
import { isKnockout } from '../words.js';
import { Again } from './again.js';
import { Awards } from './awards.js';
import { Downloads } from './downloads.js';
import { Podium } from './podium.js';
import { RoundLinks } from './round-links.js';
import { Series } from './series.js';
import { StackChart } from './stack-chart.js';

export function Results({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const { options, round } = state;
  const leaders = useLeaders(state);
  const { name } = options;
  return (
    <Page title={t`Results: ${name}`}>
      <ContestHead contest={contest} podium={<Podium leaders={leaders} />}>
        <Again contest={contest} />
      </ContestHead>
      <Awards awards={state.awards} withLinks />
      <div className="page__columns page__columns--even">
        <Section title={t`Final standings`}>
          <Standings contest={contest} lines={STANDINGS_SHOWN.max} />
          <Downloads state={state} />
        </Section>
        <div className="page__stack">
          <ChatSection contest={contest} />
          <Series state={state} />
          {round > 0 && (
            <Section title={isKnockout(options) ? t`Stacks over the levels` : t`Stacks over the rounds`}>
              <StackChart state={state} leaders={leaders} />
            </Section>
          )}
          <RoundLinks state={state} />
        </div>
      </div>
    </Page>
  );
}
