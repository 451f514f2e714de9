import type { Contest } from '@baize/client';
import { STANDINGS_SHOWN } from '@baize/protocol';
import { useState } from 'react';
import { Link, useLocation } from 'wouter';
import { Icon } from '../../design/icon.js';
import { toastError } from '../../design/toast.js';
import { Page, Section } from '../../frame/page.js';
import { useMayOpen } from '../../session/permissions.js';
import { useAccount, currentRoom } from '../../session/session.js';
import { useLiveState } from '../../session/use-watched.js';
import { ContestHead } from '../contest-head.js';
import { contestPath } from '../paths.js';
import { Standings } from '../standings/standings.js';
import { useLeaders } from '../standings/use-leaders.js';
import { useIsHost } from '../use-contest.js';
import { Podium } from './podium.js';
import { RoundLinks } from './round-links.js';
import { StackChart } from './stack-chart.js';

/** The host makes the next contest, and everyone who is still looking at this one is offered it. */
function Again({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const isHost = useIsHost(state);
  const [, navigate] = useLocation();
  const [isPending, setPending] = useState(false);
  // The next contest takes this one's name, which a muted host may not choose.
  const isMuted = useAccount()?.muted;
  const mayOpen = useMayOpen() && !isMuted;
  async function again() {
    setPending(true);
    const { code } = await contest.again();
    if (state.me?.rank) await currentRoom().enterContest(code);
    navigate(contestPath(code));
  }
  return (
    <>
      {state.nextCode && (
        <Link href={contestPath(state.nextCode)} className="button button--primary">
          Go to the next contest <Icon name="forward" />
        </Link>
      )}
      {isHost && mayOpen && (
        <button
          type="button"
          className={state.nextCode ? 'button' : 'button button--primary'}
          aria-disabled={isPending}
          onClick={() =>
            isPending ||
            void again()
              .catch(toastError)
              .finally(() => setPending(false))
          }
        >
          <Icon name="swap" /> Again with the same settings
        </button>
      )}
    </>
  );
}

export function Results({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const { code, options, round } = state;
  const leaders = useLeaders(state);
  const download = (
    <a className="button button--small" href={`/api/contests/${code}/results.csv`} download>
      <Icon name="download" /> Download CSV
    </a>
  );
  return (
    <Page title={`Results: ${options.name}`}>
      <ContestHead contest={contest} podium={<Podium leaders={leaders} />}>
        <Again contest={contest} />
      </ContestHead>
      <div className="page__columns page__columns--even">
        <Section title="Final standings" aside={download}>
          <Standings contest={contest} lines={STANDINGS_SHOWN.max} />
        </Section>
        <div className="page__stack">
          {round > 0 && (
            <Section title="Stacks over the rounds">
              <StackChart state={state} leaders={leaders} />
            </Section>
          )}
          <RoundLinks state={state} />
        </div>
      </div>
    </Page>
  );
}
