// All that the other packages use. `public.ts` is the part that is published as `baize/rules`.
export * from './public.js';
export { hasBotMark, isBot, markedName, programFlag } from './bot-mark.js';
export { freshCards, isCard, isRed, rankName, rankOf, suitName, suitOf } from './cards.js';
export * from './contest/index.js';
export { rivalOf } from './games/highlow/odds.js';
export { games } from './games/index.js';
export { replayFromSeeds } from './records/check.js';
export { type Explanation, explanationText, type HandLabel } from './hand/explanation.js';
export type { Leaving } from './hand/game.js';
export type { Secret } from './hand/play.js';
export { formatOf, HAND_RECORD_FORMAT } from './hand/record.js';
export { dealerOf, isHouse, isPerson } from './hand/roles.js';
export { STOP_REASONS } from './hand/types.js';
export { potsSoFar, potsWon } from './hand/winnings.js';
export { invariant, itemAt, sum } from './invariant.js';
export {
  distinctName,
  foldSpelling,
  isBlankName,
  isReservedName,
  lettersOf,
  lookalikeKeys,
} from './names.js';
export * from './poker/index.js';
export { type ReplayFrame, replayRecord } from './records/replay.js';
export { handText } from './records/text.js';
export { type Params, refuse, sentence } from './refusal.js';
export { shoeAfter } from './shoe.js';
export * from './simulation/index.js';
export { openContestTable, reportOf } from './table/contest.js';
export type { TableOpening, TableReport, Turns } from './table/contest-types.js';
export { copyTable } from './table/copy.js';
export { nextDeadline } from './table/idling.js';
export { checkTable } from './table/invariants.js';
export {
  balanceNeeded,
  DEFAULT_BETS,
  isRanked,
  leastToPlay,
  PLAYERS_DEAL_MAX_BET,
  resolveOptions,
  seatRange,
  TURN_SECONDS,
} from './table/options.js';
export { leavingMeans, seatsShown } from './table/leaving.js';
export { type Asker, awaitedSeats, refusalTo } from './table/offers.js';
export { dealingMs } from './table/pace.js';
export { inOrderOfPlay } from './table/rotation.js';
export { stackOf } from './table/stacks.js';
export { openTable, stepTable } from './table/step.js';
export { MAX_TALLY_LINES } from './table/tally.js';
export { HOUSE, MAX_CHIPS, payerOf, potOf, type Transfer } from './table/transfers.js';
export type { TableCommand, TableContext, FullTable } from './table/types.js';
export { awaitsStart, eventsFor, mayStart, viewTable } from './table/view.js';
