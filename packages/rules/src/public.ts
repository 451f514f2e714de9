// `baize/rules`. Whatever is exported here is kept working for good.
export type { Card, Rank, Suit } from './cards.js';
export type { ContestFormat, ContestOptions, ContestRequest } from './contest/options.js';
export type {
  Absence,
  Award,
  ContestEnd,
  ContestStanding,
  ContestStatus,
  ContestSummary,
  ContestTable,
  ContestView,
  NamedEntrant,
  SeriesLine,
} from './contest/types.js';
export { GAME_IDS, totalOf } from './games/index.js';
export type { HandRecord, RecordedPlayer } from './hand/record.js';
export type {
  Blinds,
  BotStrength,
  Cause,
  Chances,
  Choice,
  Entrant,
  GameId,
  HandEvent,
  HandPlayer,
  HandResult,
  HandRules,
  HandStep,
  HandView,
  Move,
  Odds,
  Outcome,
  Status,
  StopReason,
  Turn,
} from './hand/types.js';
export type { Pot } from './pots.js';
export { verifyRecord } from './records/verify.js';
export type { Refusal, RuleCode } from './refusal.js';
export { commitmentOf, type Deal, dealCards, type Shoe } from './shoe.js';
export type { Bot, RunningBot } from './simulation/contestants.js';
export type { BotHand, Decide, Decision } from './simulation/decision.js';
export type { Simulation, SimulationReport } from './simulation/setup.js';
export { simulate } from './simulation/simulate.js';
export type { BotResult } from './simulation/standings.js';
export { foldEvent } from './table/fold.js';
export type { TableOptions, TableRequest, TableSwitches } from './table/options.js';
export type {
  CloseReason,
  LeaveReason,
  NextHandView,
  Person,
  SeatView,
  TableContest,
  TableEvent,
  TableView,
  TallyLine,
} from './table/types.js';
export { legalMoves, oddsOf } from './table/view.js';
