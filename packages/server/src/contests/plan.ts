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
import { randomSeed } from '../base/ids.js';
import { MAX_STAFF_LOG_ENTRIES } from '../base/limits.js';
import { commandsOf, type Limit, limitOf, type Plan, type Write } from '../documents/plan.js';
import { deadlineWrite, nextVersion, revise, type Revision, revisionWrites } from '../documents/version.js';
import { prefixRange } from '../tables/listing.js';
import { deadlineIdOf } from '../tables/report.js';
import type { StoredCommand } from '../tables/stored-commands.js';
import type { StoredTable } from '../tables/stored-table.js';
import type { Commit } from './commit.js';
import { indexEntriesOf } from './listing.js';
import { CONTEST_KEYS } from './stored-contest.js';

/** The node that closes a table has its contest look. This is for when that node dies first. */
const LOOK_AGAIN_MS = 5000;
/** The committing node directs the tables at once. This is for when it dies first. */
const DIRECT_AGAIN_MS = 1000;

const HOSTS_TOO_MANY = refuse(
  'limit_reached.own_contests',
  'You host as many unfinished contests as the room allows. End one first.',
);
const ROOM_FULL = refuse(
  'limit_reached.contests',
  'The room has as many contests as it allows. Try again later.',
);
const TOO_FEW_TABLES = refuse(
  'limit_reached.contest_tables',
  'The room has too few tables free. Try again later.',
);

function deadlineOf({ before, state, now, limits }: Commit): number | null {
  if (!state || state.status === 'finished') return null;
  const deadline = contestDeadline(state, limits);
  if (state.revisions.length === 0) return deadline;
  const isBehind = directionsDue(state, before.progress, limits).length > 0;
  return Math.min(deadline, now + (isBehind ? DIRECT_AGAIN_MS : LOOK_AGAIN_MS));
}

/** The room's limits never hold up a contest that has begun, or one of staff's, since others could fill the room. */
function limitsOf({ before, state, openings, limits }: Commit): Limit[] {
  if (state && !before.state) {
    const hosted = prefixRange(`hosting:${state.host.playerId}`);
    const own = limitOf(HOSTS_TOO_MANY, limits.contestsPerAccount - 1, 'contestIndex', hosted);
    const rooms = limitOf(ROOM_FULL, limits.contests - 1, 'contestIndex', prefixRange('open'));
    return state.hostedByStaff ? [own] : [own, rooms];
  }
  if (openings.length === 0 || before.state?.status !== 'waiting' || before.state.hostedByStaff) return [];
  return [limitOf(TOO_FEW_TABLES, limits.tables - openings.length, 'versions')];
}

/** A round's tables are stored with the contest that seats their players, so no crash can seat someone twice. */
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

function summaryWrites({ before, state }: Commit): Write[] {
  if (state) return [['HSET', 'contestSummaries', state.code, JSON.stringify(summarizeContest(state))]];
  return [
    ['HDEL', 'contestSummaries', before.code],
    ['HDEL', 'tableReports', ...allTableIds(before.state)],
  ];
}

const logWrite = (entry: string): Write => [
  'XADD',
  'staffLog',
  'MAXLEN',
  '~',
  `${MAX_STAFF_LOG_ENTRIES}`,
  '*',
  'entry',
  entry,
];

function indexWrites({ before, state }: Commit): Write[] {
  const [was, is] = [indexEntriesOf(before.state), indexEntriesOf(state)];
  return [
    ['ZREM', 'contestIndex', ...[...was].filter((member) => !is.has(member))],
    ['ZADD', 'contestIndex', ...[...is].flatMap((member) => (was.has(member) ? [] : ['0', member]))],
  ];
}

/** Null if nothing changes. An entry or a move is a small amendment, but a new round or level changes every line. */
export function revisionOf({ before, state }: Commit): Revision | null {
  if (state === before.state) return null;
  const stageOf = (contest: FullContest | null) => contest?.knockout?.level ?? contest?.revisions.length;
  const isSmall = stageOf(state) === stageOf(before.state) && !state?.finishedAt;
  return revise(before, isSmall ? before.state : null, state);
}

/** What the commit asks of other contests. It is stored with it, and so is done even if this node dies. */
export function sequelsOf({ before: { state: before }, state }: Commit): StoredCommand[] {
  const isCalledOff = before?.status === 'waiting' && !state;
  return isCalledOff && before.follows
    ? [{ type: 'forgetNext', code: before.follows, nextCode: before.code }]
    : [];
}

export function planOf(commit: Commit, revision: Revision | null): Plan {
  const { before, answers, points } = commit;
  const { code, version } = before;
  const writes = [deadlineWrite(deadlineIdOf(code), deadlineOf(commit))];
  if (revision)
    writes.push(
      ...revisionWrites(CONTEST_KEYS, code, before, revision),
      ...summaryWrites(commit),
      ...indexWrites(commit),
      ...openingWrites(commit),
      [
        'ZADD',
        'storedCommands',
        ...sequelsOf(commit).flatMap((command) => [`${Date.now()}`, JSON.stringify(command)]),
      ],
      ...commit.staffLog.map(logWrite),
    );
  if (points.length > 0) writes.push(['HINCRBY', 'season', 'contests', '1']);
  return { id: code, prev: version, commands: commandsOf(answers), limits: limitsOf(commit), writes, points };
}
