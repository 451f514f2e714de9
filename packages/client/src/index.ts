// `baize/client`. Whatever is exported here is kept working for good.
export type {
  Account,
  ChatLine,
  ContestPage,
  ContestRound,
  ContestSeries,
  HandPage,
  HandSummary,
  Leaderboard,
  Notice,
  OwnContest,
  Profile,
  Reaction,
  RoomInfo,
  Session,
  TablePage,
  TableSummary,
} from '@baize/protocol';
export { connect, type Credentials } from './connect.js';
export type { Contest } from './contest.js';
export type { ContestChat } from './contest-chat.js';
export type { ContestEvents, ContestState } from './contest-follower.js';
export { BaizeError, type ClientErrorCode } from './error.js';
export { type Endpoint, request } from './http.js';
export { Room, type RoomState } from './room.js';
export type { Decision, Table } from './table.js';
export type { TableEvents, TableState } from './table-state.js';
export type { HandCheck } from './hand-verifier.js';
