import { refusalOfNewcomer } from './admission.js';
import { currentTableIds, standingsOf } from './standings.js';
import { stageOf } from './summary.js';
import type { ContestTable, ContestView, FullContest, RoundProgress } from './types.js';

/** So that what a viewer is sent does not grow with the field. */
const TABLES_SHOWN = 8;
const REMOVALS_SHOWN = 10;

/** Which lines of the standings a viewer wants. */
export interface StandingsRange {
  offset: number;
  limit: number;
}

/** Works the standings out once, and returns what makes each viewer's view from them. */
export function viewContest(
  contest: FullContest,
  progress: RoundProgress,
): (viewerId: string | null, range: StandingsRange) => ContestView {
  const standings = standingsOf(contest, progress);
  const lines = new Map(standings.map((line) => [line.playerId, line]));
  const playing = currentTableIds(contest).flatMap((tableId, index): ContestTable[] => {
    const { report, closed } = progress.get(tableId) ?? {};
    const { handIds = [], hands = contest.options.hands } = report ?? {};
    return closed ? [] : [{ tableId, number: index + 1, handsPlayed: handIds.length, hands }];
  });
  const stage = stageOf(contest);
  const shared = {
    ...stage,
    open: refusalOfNewcomer(stage) === null,
    stillIn: standings.filter(({ left, chips }) => !left && chips > 0).length,
    pausedAt: contest.pausedAt,
    endsAt: contest.endsAt,
    nextRoundAt: contest.nextRoundAt,
    nextCode: contest.nextCode,
    tableCount: contest.rounds.at(-1) ?? 0,
    tablesPlaying: playing.length,
    tables: playing.slice(0, TABLES_SHOWN),
    lastRemoved: contest.barred.slice(-REMOVALS_SHOWN),
  };
  return (viewerId, { offset, limit }) => ({
    ...shared,
    standings: standings.slice(offset, offset + limit),
    offset,
    me: lines.get(viewerId ?? '') ?? null,
    removed: contest.barred.includes(viewerId ?? ''),
  });
}
