export { freshContestCode, normalizeContestCode } from './code.js';
export { estimateMinutes } from './estimate.js';
export { CONTEST_DEFAULTS, CONTEST_MAX, resolveContestOptions, tableOptionsOf } from './options.js';
export { seasonPoints } from './points.js';
export { directionsDue } from './rounds.js';
export { currentTableIds, standingsOf, tableIdsOfRound } from './standings.js';
export { contestDeadline, openContest, stepContest } from './step.js';
export type { ContestCommand, ContestContext, FullContest, RoundProgress, TableProgress } from './types.js';
export { type StandingsRange, summarizeContest, viewContest } from './view.js';
