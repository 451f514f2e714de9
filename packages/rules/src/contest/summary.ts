import type { ContestSummary, ContestView, FullContest } from './types.js';

export const summarizeContest = (contest: FullContest): ContestSummary => ({
  code: contest.code,
  options: contest.options,
  host: contest.host,
  hostedByStaff: contest.hostedByStaff,
  status: contest.status,
  round: contest.rounds.length,
  entrants: contest.entries.length,
  createdAt: contest.createdAt,
  finishedAt: contest.finishedAt,
});

/** All that decides whether there is room and time for one more. */
export const stageOf = (contest: FullContest): ContestSummary & Pick<ContestView, 'end' | 'bots'> => ({
  ...summarizeContest(contest),
  end: contest.end,
  bots: contest.entries.filter(({ bot }) => bot).length,
});
