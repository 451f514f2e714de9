import type { ContestSummary, ContestView, FullContest } from './types.js';

/** The round in play or last played or, in a knockout, the level. 0 before the start. */
export const roundOf = ({ knockout, rounds }: FullContest): number => knockout?.level ?? rounds.length;

export const summarizeContest = (contest: FullContest): ContestSummary => ({
  code: contest.code,
  options: contest.options,
  host: contest.host,
  hostedByStaff: contest.hostedByStaff,
  status: contest.status,
  round: roundOf(contest),
  entrants: contest.entries.length,
  createdAt: contest.createdAt,
  finishedAt: contest.finishedAt,
  nextCode: contest.nextCode,
  seriesNumber: contest.seriesNumber ?? 1,
});

/** All that decides whether there is room and time for one more. */
export const stageOf = (contest: FullContest): ContestSummary & Pick<ContestView, 'end' | 'bots'> => ({
  ...summarizeContest(contest),
  end: contest.end,
  bots: contest.entries.filter(({ bot }) => bot).length,
});
