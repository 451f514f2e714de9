import { refusalOfNewcomer } from './admission.js';
import { awardsOf, biggestPotOf, nameOf } from './awards.js';
import { canPlay } from './late-stack.js';
import { lineOf, type Placed, placesOf, tablesInPlay } from './standings.js';
import { stageOf } from './summary.js';
import type { ContestTable, ContestView, FullContest, RoundProgress } from './types.js';

/** So that what a viewer is sent does not grow with the field. */
const SHOWN = { tables: 8, removals: 10, knockedOut: 3 };

/** Which lines of the standings a viewer wants. */
export interface StandingsRange {
  offset: number;
  limit: number;
}

/** What a projector tells of, whichever lines it shows. */
function storyOf({ status, options }: FullContest, places: Placed[]) {
  const entries = places.map(({ entry }) => entry);
  const stillIn = entries.filter(canPlay);
  const [first, second] = places;
  const out = places.filter(({ entry }) => entry.chips === 0 && !entry.left);
  const latest = out.toSorted((a, b) => (b.entry.out?.at ?? 0) - (a.entry.out?.at ?? 0));
  return {
    stillIn: stillIn.length,
    averageStack: Math.round(
      stillIn.reduce((sum, { chips }) => sum + chips, 0) / Math.max(1, stillIn.length),
    ),
    leader: status !== 'waiting' && first?.rank === 1 && second?.rank !== 1 ? nameOf(first.entry) : null,
    lastOut: latest.slice(0, SHOWN.knockedOut).map(({ entry, rank }) => ({ ...nameOf(entry), rank })),
    biggestPot: biggestPotOf(entries),
    awards: status === 'finished' ? awardsOf(entries, options.stack) : [],
  };
}

type OwnPart = Pick<ContestView, 'me' | 'removed'>;

/** A view is a page, which is the same for all who want those lines, and the viewer's own part. */
export interface ContestViews {
  page(range: StandingsRange): Omit<ContestView, keyof OwnPart>;
  own(viewerId: string | null): OwnPart;
}

/** Works the standings out once for all viewers. */
export function viewsOfContest(contest: FullContest, progress: RoundProgress): ContestViews {
  const places = placesOf(contest, progress);
  const standings = places.map((placed) => lineOf(contest, progress, placed));
  const lines = new Map(standings.map((line) => [line.playerId, line]));
  const playing = tablesInPlay(contest).flatMap(({ tableId, number }): ContestTable[] => {
    const { report, closed } = progress.get(tableId) ?? {};
    const { handIds = [], hands = contest.options.hands } = report ?? {};
    return closed ? [] : [{ tableId, number, handsPlayed: handIds.length, hands }];
  });
  const stage = stageOf(contest);
  const shared = {
    ...stage,
    ...storyOf(contest, places),
    open: refusalOfNewcomer(stage) === null,
    pausedAt: contest.pausedAt,
    endsAt: contest.endsAt,
    nextRoundAt: contest.nextRoundAt,
    lastCallAt: contest.end ? null : (contest.lastCallAt ?? null),
    tableCount: contest.knockout ? playing.length : (contest.rounds.at(-1) ?? 0),
    tablesPlaying: playing.length,
    tables: playing.slice(0, SHOWN.tables),
    lastRemoved: contest.barred.slice(-SHOWN.removals),
  };
  return {
    page: ({ offset, limit }) => ({ ...shared, standings: standings.slice(offset, offset + limit), offset }),
    own: (viewerId) => ({
      me: lines.get(viewerId ?? '') ?? null,
      removed: contest.barred.includes(viewerId ?? ''),
    }),
  };
}

export function viewContest(
  contest: FullContest,
  progress: RoundProgress,
  viewerId: string | null,
  range: StandingsRange,
): ContestView {
  const views = viewsOfContest(contest, progress);
  return { ...views.page(range), ...views.own(viewerId) };
}
