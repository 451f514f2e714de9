export {
  isStillIn,
  refusalToReturn,
  refusalOfOutsider,
  refusalToAddBot,
  refusalToEnter,
  refusalToStart,
} from './admission.js';
export { freshContestCode, normalizeContestCode } from './code.js';
export { directionsDue } from './directions.js';
export { leastStakeOf, OPEN_LEVELS, stakesAt } from './knockout/levels.js';
export { CONTEST_DEFAULTS, CONTEST_MAX, KNOCKOUT_DEFAULTS, LEVEL_SECONDS } from './bounds.js';
export { estimateMinutes } from './estimate.js';
export { planKnockout } from './knockout/planning.js';
export { lateStackAmong } from './late-stack.js';
export {
  hasBlinds,
  type ContestFormat,
  handsAtTable,
  takesTurns,
  resolveContestOptions,
  tableOptionsOf,
} from './options.js';
export { seasonPoints } from './points.js';
export { seriesTable } from './series.js';
export { currentTableIds, liveEntries, standingsOf, tableIdsOfRound } from './standings.js';
export { contestDeadline, openContest, stepContest } from './step.js';
export { summarizeContest } from './summary.js';
export type {
  Award,
  NamedEntrant,
  SeriesLine,
  ContestCommand,
  ContestContext,
  Entry,
  FullContest,
  RoundProgress,
  TableProgress,
} from './types.js';
export { type ContestViews, type StandingsRange, viewContest, viewsOfContest } from './view.js';
export { addTurns, NO_TURNS, turnsIn } from '../table/contest-tally.js';
export type { ReportedSeat } from '../table/contest-types.js';
