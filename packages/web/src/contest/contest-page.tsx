import type { Contest, ContestState } from '@baize/client';
import { useState } from 'react';
import { Redirect, useLocation } from 'wouter';
import { useRoom } from '../session/session.js';
import { useLiveState } from '../session/use-watched.js';
import { ContestTable } from './contest-table.js';
import './contest.css';
import { CodeForm } from './lobby/code-form.js';
import { NoContest, useOnceTrue } from './no-contest.js';
import { Overview } from './overview.js';
import { contestPath } from '../frame/paths.js';
import { Results } from './results/results.js';
import { useContest } from './use-contest.js';
import { WaitingRoom } from './waiting-room.js';

/**
 * The viewer's own table, from when the contest seats them until they are done with it. It outlasts the contest's word
 * of it, which goes with the last hand and before that has been shown.
 */
function useOwnTable({ me }: ContestState) {
  const [own, setOwn] = useState<{ tableId: string; playerId: string; isShown: boolean } | null>(null);
  if (me?.tableId && (me.tableId !== own?.tableId || me.playerId !== own.playerId))
    setOwn({ tableId: me.tableId, playerId: me.playerId, isShown: true });
  const isShown = own?.isShown && own.playerId === me?.playerId && !me.left;
  return [isShown ? own.tableId : null, (show: boolean) => setOwn(own && { ...own, isShown: show })] as const;
}

/** Another table, watched until it closes or the viewer is wanted at their own. */
function Spectating({ contest, tableId }: { contest: Contest; tableId: string }) {
  const { me, code } = useLiveState(contest);
  const [, navigate] = useLocation();
  if (me?.tableId && me.chips > 0) return <Redirect href={contestPath(code)} replace />;
  const onDone = () => navigate(contestPath(code), { replace: true });
  return <ContestTable {...{ contest, tableId, onDone }} />;
}

/** Shows whatever this viewer should be looking at now, so that one address serves from entry to results. */
function Following({ contest }: { contest: Contest }) {
  const state = useLiveState(contest);
  const [tableId, showTable] = useOwnTable(state);
  if (tableId)
    return <ContestTable key={tableId} {...{ contest, tableId }} onDone={() => showTable(false)} />;
  if (state.status === 'waiting') return <WaitingRoom contest={contest} />;
  if (state.status === 'finished') return <Results contest={contest} />;
  return <Overview contest={contest} onReturn={() => showTable(true)} />;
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
