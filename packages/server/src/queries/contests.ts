import type { ContestPage, ContestRound, OwnContest } from '@baize/protocol';
import { type ContestSummary, type FullContest, tableIdsOfRound } from '@baize/rules';
import { NOT_ENTERED } from '../contests/listing.js';
import type { Store } from '../redis/store.js';
import { prefixRange } from '../tables/listing.js';
import { parseReport } from '../tables/report.js';

const PAGE = 20;

/** A page of the index's members of the form `OWNER:TIME:CODE`, each with what follows its code. */
async function readPage(store: Store, owner: string, offset: number) {
  const [first, last] = prefixRange(owner);
  const [members, total] = await store.read((redis, keys) =>
    Promise.all([
      redis.zrevrangebylex(keys.contestIndex, last, first, 'LIMIT', offset, PAGE),
      redis.zlexcount(keys.contestIndex, first, last),
    ]),
  );
  const parts = members.map((member) => member.slice(owner.length + 1).split(':'));
  const codes = parts.map(([, code = '']) => code);
  const texts =
    codes.length > 0 ? await store.read((redis, keys) => redis.hmget(keys.contestSummaries, ...codes)) : [];
  const found = texts.flatMap((json, index) =>
    json ? [{ summary: JSON.parse(json) as ContestSummary, rest: parts[index]?.[2] }] : [],
  );
  return { found, total };
}

/** The unfinished contests that the lobby shows. */
export async function readListedContests(store: Store, offset = 0): Promise<ContestPage> {
  const { found, total } = await readPage(store, 'listed', offset);
  return { contests: found.map(({ summary }) => summary), total };
}

export async function readOwnContests(
  store: Store,
  accountId: string,
  offset = 0,
): Promise<ContestPage<OwnContest>> {
  const { found, total } = await readPage(store, `of:${accountId}`, offset);
  const contests = found.map(({ summary, rest }) => ({
    ...summary,
    entered: rest !== NOT_ENTERED,
    rank: Number(rest) || null,
  }));
  return { contests, total };
}

/** Null if that round has not begun. */
export async function readRound(
  store: Store,
  contest: FullContest,
  round: number,
): Promise<ContestRound | null> {
  const tableIds = tableIdsOfRound(contest, round);
  if (tableIds.length === 0) return null;
  const reports = await store.read((redis, keys) => redis.hmget(keys.tableReports, ...tableIds));
  const tables = tableIds.map((tableId, index) => {
    const { seats = [], handIds = [] } = parseReport(reports[index] ?? null) ?? {};
    return { tableId, playerIds: seats.map(({ playerId }) => playerId), handIds };
  });
  return { tables };
}
