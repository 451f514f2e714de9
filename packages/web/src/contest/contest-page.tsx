import type { Contest } from '@baize/client';
import { Redirect, useLocation } from 'wouter';
import { contestPath } from '../frame/paths.js';
import { useRoom } from '../session/session.js';
import { useLiveState } from '../session/use-watched.js';
import { ContestTable } from './contest-table.js';
import './contest.css';
import { CodeForm } from './lobby/code-form.js';
import { NoContest, useOnceTrue } from './no-contest.js';
import { Overview } from './overview.js';
import { Results } from './results/results.js';
import { useContest } from './use-contest.js';
import { useShownTable } from './use-shown-table.js';
import { WaitingRoom } from './waiting-room.js';

/** Another table, watched until it closes or the viewer is wanted at their own. */
function Spectating({ contest, tableId }: { contest: Contest; tableId: string }) {
  const { me, code } = useLiveState(contest);
  const [, navigate] = useLocation();
  if (me?.tableId && me.chips > 0) return <Redirect href={contestPath(code)} replace />;
  const leave = () => navigate(contestPath(code), { replace: true });
  return <ContestTable {...{ contest, tableId }} onClosed={leave} onLeave={leave} />;
}

/** Shows whatever this viewer should be looking at now, so that one address serves from entry to results. */
function Following({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const { tableId, hide, show, onClosed, onShowing } = useShownTable(state);
  if (tableId)
    return <ContestTable key={tableId} {...{ contest, tableId, onClosed, onShowing }} onLeave={hide} />;
  if (state.status === 'waiting') return <WaitingRoom contest={contest} />;
  if (state.status === 'finished') return <Results contest={contest} />;
  return <Overview contest={contest} onReturn={show} />;
}

export function ContestPage({ code, tableId }: { code: string; tableId?: string | undefined }) {
  const { subject: contest, refusal = null } = useContest(useRoom(), code) ?? {};
  const wasShown = useOnceTrue(!!contest);
  if (!contest)
    return (
      <NoContest {...{ refusal, wasShown }} pathOf={contestPath}>
        <CodeForm />
      </NoContest>
    );
  return tableId ? <Spectating {...{ contest, tableId }} /> : <Following contest={contest} />;
}
