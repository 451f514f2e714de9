import type { ContestPage } from '@baize/protocol';
import type { ContestSummary } from '@baize/rules';
import { Refused } from '../../base/failures.js';
import { NO_SUCH_CONTEST } from '../../contests/stored-contest.js';
import type { Store } from '../../redis/store.js';
import { lastPart, prefixRange } from '../../tables/listing.js';
import { storeCommands } from '../../tables/stored-commands.js';
import { logCommand, type Operator } from './staff-log.js';

const PAGE = 20;

export async function readContestSummaries(store: Store, codes: string[]): Promise<ContestSummary[]> {
  if (codes.length === 0) return [];
  const texts = await store.read((redis, keys) => redis.hmget(keys.contestSummaries, ...codes));
  return texts.flatMap((json) => (json ? [JSON.parse(json) as ContestSummary] : []));
}

/** The unfinished contests, listed or not, the newest first. */
export async function listOpenContests(store: Store, offset = 0): Promise<ContestPage> {
  const members = await store.read((redis, keys) =>
    redis.zrangebylex(keys.contestIndex, ...prefixRange('open')),
  );
  const contests = await readContestSummaries(store, members.map(lastPart));
  contests.sort((a, b) => b.createdAt.localeCompare(a.createdAt));
  return { contests: contests.slice(offset, offset + PAGE), total: contests.length };
}

/** The hands in play are finished first. One that has not started is called off. */
export async function endContest(room: Operator, code: string): Promise<void> {
  const [contest] = await readContestSummaries(room.store, [code]);
  if (!contest) throw new Refused(NO_SUCH_CONTEST);
  if (contest.status === 'finished') return;
  const logged = logCommand(room, 'endContest', contest.options.name, `Hosted by ${contest.host.name}`);
  await storeCommands(room.store, [{ type: 'end', code, by: null }], [logged]);
}
