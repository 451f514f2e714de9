import type { ContestPage, ContestRound, OwnContest } from '@baize/protocol';
import {
  type ContestSummary,
  type FullContest,
  summarizeContest,
  tableIdsOfRound,
  type TableReport,
} from '@baize/rules';
import { NOT_ENTERED } from '../contests/listing.js';
import type { Store } from '../redis/store.js';
import { prefixRange } from '../tables/listing.js';
import { parseReport } from '../tables/report.js';

const PAGE = 20;

/** Summaries that were stored before there were series lack their two fields. */
const parseSummary = (json: string) =>
  ({ nextCode: null, seriesNumber: 1, ...(JSON.parse(json) as object) }) as ContestSummary;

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
    json ? [{ summary: parseSummary(json), rest: parts[index]?.[2] }] : [],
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

/** A table's hands that were begun in a knockout's level, and who was there for them. Null if it had no such level. */
function partInLevel({ seats, handIds, levels = [] }: TableReport, level: number) {
  const at = levels.findIndex(([number]) => number === level);
  if (at < 0) return null;
  const [first, end] = [levels[at]?.[1] ?? 0, levels[at + 1]?.[1] ?? Infinity];
  const there = seats.filter(
    ({ firstHand = 0, left }) => firstHand < end && (left?.hands ?? Infinity) > first,
  );
  return { seats: there, handIds: handIds.slice(first, end) };
}

/** Null if that round or level has not begun. */
export async function readRound(
  store: Store,
  contest: FullContest,
  round: number,
): Promise<ContestRound | null> {
  if (round < 1 || round > summarizeContest(contest).round) return null;
  const tableIds = tableIdsOfRound(contest, contest.knockout ? 1 : round);
  const texts = await store.read((redis, keys) => redis.hmget(keys.tableReports, ...tableIds));
  const tables = tableIds.flatMap((tableId, index) => {
    const report = parseReport(texts[index] ?? null);
    const part = contest.knockout
      ? report && partInLevel(report, round)
      : (report ?? { seats: [], handIds: [] });
    if (!part) return [];
    const playerIds = [...new Set(part.seats.map(({ playerId }) => playerId))];
    return { tableId, number: index + 1, playerIds, handIds: part.handIds };
  });
  return { tables };
}
