export {
  refusalOfLatecomer,
  refusalOfOutsider,
  refusalToAddBot,
  refusalToEnter,
  refusalToStart,
} from './admission.js';
export { freshContestCode, normalizeContestCode } from './code.js';
export { estimateMinutes } from './estimate.js';
export { lateStackAmong } from './late-stack.js';
export {
  CONTEST_DEFAULTS,
  CONTEST_MAX,
  handsAtTable,
  takesTurns,
  resolveContestOptions,
  tableOptionsOf,
} from './options.js';
export { seasonPoints } from './points.js';
export { directionsDue } from './rounds.js';
export { currentTableIds, liveEntries, standingsOf, tableIdsOfRound } from './standings.js';
export { contestDeadline, openContest, stepContest } from './step.js';
export { summarizeContest } from './summary.js';
export type {
  ContestCommand,
  ContestContext,
  Entry,
  FullContest,
  RoundProgress,
  TableProgress,
} from './types.js';
export { type StandingsRange, viewContest } from './view.js';
export { addTurns, NO_TURNS, turnsIn } from '../table/contest-tally.js';
