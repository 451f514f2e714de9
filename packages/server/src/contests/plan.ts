import { versionCount } from '@baize/protocol';
import {
  contestDeadline,
  directionsDue,
  type FullContest,
  nextDeadline,
  openContestTable,
  refuse,
  reportOf,
  summarizeContest,
  tableIdsOfRound,
} from '@baize/rules';
import { randomId, randomSeed } from '../base/ids.js';
import type { KeyName } from '../redis/keys.js';
import { amendmentOf, MAX_AMENDMENTS } from '../tables/amendment.js';
import { prefixRange } from '../tables/listing.js';
import { deadlineIdOf } from '../tables/report.js';
import type { StoredTable } from '../tables/stored-table.js';
import type { Commit } from './commit.js';
import { indexEntriesOf } from './listing.js';
import { pointsEarned } from './season.js';
import type { LoadedContest } from './stored-contest.js';

/** A table wakes its contest as it closes. One that is too broken to know its contest is noticed within this time. */
const LOOK_AGAIN_MS = 5000;
/** The committing node directs the tables at once. This is for when it dies first. */
const DIRECT_AGAIN_MS = 1000;

type Write = [command: string, key: KeyName, ...args: string[]];

const nextVersion = (version: string) => `${(versionCount(version) || 0) + 1}.${randomId(6)}`;

function deadlineOf({ before, state, now, limits }: Commit): number | undefined {
  if (!state || state.status === 'finished') return undefined;
  const deadline = contestDeadline(state, limits);
  if (state.revisions.length === 0) return deadline;
  const isBehind = directionsDue(state, before.progress, limits).length > 0;
  return Math.min(deadline, now + (isBehind ? DIRECT_AGAIN_MS : LOOK_AGAIN_MS));
}

/** The room's limits never hold up a contest that has begun, or one of staff's, since others could fill the room. */
function limitsOf({ before, state, openings, limits }: Commit) {
  const limit = (most: number, message: string, prefix?: string) => ({
    most,
    range: prefix && prefixRange(prefix),
    reply: JSON.stringify(refuse('limit_reached', message)),
  });
  if (state && !before.state) {
    const tooMany = 'You host as many unfinished contests as the room allows. End one first.';
    const own = limit(limits.contestsPerAccount - 1, tooMany, `hosting:${state.host.playerId}`);
    const rooms = limit(
      limits.contests - 1,
      'The room has as many contests as it allows. Try again later.',
      'open',
    );
    return state.hostedByStaff ? [own] : [own, rooms];
  }
  if (openings.length === 0 || before.state?.status !== 'waiting' || before.state.hostedByStaff) return [];
  return [limit(limits.tables - openings.length, 'The room has too few tables free. Try again later.')];
}

function openingWrites({ openings, now, limits }: Commit): Write[] {
  const tables = openings.map((opening) =>
    openContestTable(opening, { now, timing: limits, freshSeed: randomSeed }),
  );
  const byId = (valueOf: (state: StoredTable['state']) => string) =>
    tables.flatMap((state) => [state.id, valueOf(state)]);
  return [
    ['HSET', 'tables', ...byId((state) => JSON.stringify({ state, invite: null } satisfies StoredTable))],
    ['HSET', 'versions', ...byId(() => nextVersion(''))],
    ['HSET', 'tableReports', ...byId((state) => JSON.stringify(reportOf(state)))],
    ['ZADD', 'deadlines', ...tables.flatMap((state) => [`${nextDeadline(state, limits)}`, state.id])],
  ];
}

const allTableIds = (contest: FullContest | null) =>
  contest?.rounds.flatMap((_, index) => tableIdsOfRound(contest, index + 1)) ?? [];

function stateWrites(before: LoadedContest, { code, state, version, amendments }: LoadedContest): Write[] {
  const oldAmendments = Array.from({ length: before.amendments }, (_, index) => `${code}:${index + 1}`);
  if (!state) {
    return [
      ['HDEL', 'contests', code],
      ['HDEL', 'contestAmendments', ...oldAmendments],
      ['HDEL', 'contestVersions', code],
      ['HDEL', 'contestSummaries', code],
      ['HDEL', 'tableReports', ...allTableIds(before.state)],
    ];
  }
  const writes: Write[] = [
    ['HSET', 'contestVersions', code, version],
    ['HSET', 'contestSummaries', code, JSON.stringify(summarizeContest(state))],
  ];
  if (amendments > 0)
    writes.push([
      'HSET',
      'contestAmendments',
      `${code}:${amendments}`,
      amendmentOf(before.state, state) || '{}',
    ]);
  else
    writes.push(
      ['HSET', 'contests', code, JSON.stringify(state)],
      ['HDEL', 'contestAmendments', ...oldAmendments],
    );
  return writes;
}

function indexWrites({ before, state }: Commit): Write[] {
  const [was, is] = [indexEntriesOf(before.state), indexEntriesOf(state)];
  return [
    ['ZREM', 'contestIndex', ...[...was].filter((member) => !is.has(member))],
    ['ZADD', 'contestIndex', ...[...is].flatMap((member) => (was.has(member) ? [] : ['0', member]))],
  ];
}

/** The contest as Redis will hold it. An entry is a small amendment; a round's start or end changes every line. */
export function contestAfter({ before, state }: Commit): LoadedContest {
  if (state === before.state) return before;
  const isAmended = state?.revisions.length === before.state?.revisions.length && !state?.finishedAt;
  const amendments = isAmended && before.amendments < MAX_AMENDMENTS ? before.amendments + 1 : 0;
  return { ...before, state, amendments, version: state ? nextVersion(before.version) : '' };
}

/** A commit as redis/scripts/commit-contest.lua reads it. A field is left out, never null, where it doesn't apply. */
export function planOf(commit: Commit, after: LoadedContest): string {
  const { before, now, answers } = commit;
  const writes =
    after === before ? [] : [...stateWrites(before, after), ...indexWrites(commit), ...openingWrites(commit)];
  return JSON.stringify({
    code: before.code,
    prev: before.version,
    now,
    commands: answers.map(({ command, reply }) => ({ ...command.origin, reply: JSON.stringify(reply) })),
    limits: limitsOf(commit),
    writes: writes.filter((write) => write.length > 2),
    points: pointsEarned(before.state, after.state),
    deadlineId: deadlineIdOf(before.code),
    deadline: deadlineOf(commit),
  });
}
