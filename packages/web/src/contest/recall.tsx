import type { Contest } from '@baize/client';
import { normalizeContestCode } from '@baize/rules';
import { t } from '@lingui/core/macro';
import { Trans } from '@lingui/react/macro';
import { useEffect, useRef } from 'react';
import { Link, useLocation, useRoute } from 'wouter';
import { Name } from '../design/name.js';
import { refresh } from '../session/answers.js';
import { useAccount, useRoom } from '../session/session.js';
import { useAnswer } from '../session/use-answer.js';
import { useLiveState } from '../session/use-watched.js';
import { TableCall } from '../table/alerts/other-tables.js';
import { useTable } from '../table/use-table.js';
import { contestPath } from '../frame/paths.js';
import { useContest, useLines } from './use-contest.js';

/** A connection can watch only so many contests, and nobody plays more than a few at once. */
const MAX_FOLLOWED = 3;

function OwnTable({ tableId, code }: { tableId: string; code: string }) {
  const [answer] = useTable(tableId, null);
  return answer?.table ? <TableCall table={answer.table} href={contestPath(code)} /> : null;
}

function Call({ contest }: { contest: Contest }) {
  const { code, me, status, options } = useLiveState(contest);
  const { name } = options;
  const [, navigate] = useLocation();
  useLines(contest, 0, 1);
  const isIn = me?.left === null;
  const place = isIn && (status === 'finished' ? status : me.tableId);
  const known = useRef(place);
  useEffect(() => {
    if (place && place !== known.current) navigate(contestPath(code));
    known.current = place;
  }, [place, code, navigate]);

  if (!isIn || status === 'finished') return null;
  if (me.tableId && me.chips > 0) return <OwnTable key={me.tableId} tableId={me.tableId} code={code} />;
  return (
    <p className="notices__line" data-tone="quiet">
      <span className="one-line">
        <Trans>
          You are in <Name>{name}</Name>
        </Trans>
      </span>
      <Link href={contestPath(code)}>{t`Back to the contest`}</Link>
    </p>
  );
}

function Followed({ code }: { code: string }) {
  const contest = useContest(useRoom(), code)?.subject;
  return contest ? <Call contest={contest} /> : null;
}

/** Takes an entrant who is on another page to each new table of theirs, and to the results. */
export function ContestRecall() {
  const accountId = useAccount()?.id;
  const [, here] = useRoute<{ code: string; '*'?: string }>('/c/:code/*?');
  const shownCode = here && !here['*']?.startsWith('rounds/') ? normalizeContestCode(here.code) : null;
  const { data, fresh } = useAnswer('GET /api/me/contests', accountId ? {} : null);
  // They may have entered the contest whose page they are leaving.
  useEffect(() => (shownCode ? () => void refresh('GET /api/me/contests') : undefined), [shownCode]);
  const contests = accountId && fresh && data ? data.contests : [];
  return contests
    .filter(({ entered, status, code }) => entered && status !== 'finished' && code !== shownCode)
    .slice(0, MAX_FOLLOWED)
    .map(({ code }) => <Followed key={`${accountId} ${code}`} code={code} />);
}
