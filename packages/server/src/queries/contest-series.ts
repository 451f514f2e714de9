import type { ContestSeries } from '@baize/protocol';
import { type FullContest, markedName, seriesTable, standingsOf } from '@baize/rules';
import { loadContest, noContest } from '../contests/stored-contest.js';
import type { Store } from '../redis/store.js';

/** A year of weekly evenings. The table counts no more than the latest so many. */
const MAX_SERIES = 52;

/** Nothing is stored for a series: each contest names the one that it follows. */
export async function readSeries(
  store: Store,
  latest: FullContest,
  viewerId: string | null,
): Promise<ContestSeries> {
  const series = [latest];
  for (let code = latest.follows; code && series.length < MAX_SERIES;) {
    const { state } = await loadContest(store, noContest(code));
    if (state) series.unshift(state);
    code = state?.follows;
  }
  const contests = series.flatMap((contest) => {
    const { code, host, entries, seriesNumber = 1, finishedAt } = contest;
    if (finishedAt === null) return [];
    const knowsCode = contest === latest || [host, ...entries].some(({ playerId }) => playerId === viewerId);
    const winners = standingsOf(contest).flatMap((line) => (line.rank === 1 ? markedName(line) : []));
    return { code: knowsCode ? code : null, seriesNumber, finishedAt, winners };
  });
  return { contests, lines: seriesTable(series) };
}
