// All that the other packages use. `public.ts` is the part that is published as `baize/rules`.
export * from './public.js';
export { hasBotMark, isBot, markedName, programFlag } from './bot-mark.js';
export { freshCards, isCard, isRed, rankName, rankOf, suitName, suitOf } from './cards.js';
export * from './contest/index.js';
export { rivalOf } from './games/highlow/odds.js';
export { bigBlindAmong, plainBlinds } from './games/holdem/blinds.js';
export { inOrderDealt } from './games/holdem/dealing.js';
export { BUY_IN_BIG_BLINDS, DEFAULT_BLINDS, RANKED_BUY_IN } from './games/holdem/options.js';
export { balanceNeeded, cardsNeeded, games, isRanked, leastToPlay, rulesIn } from './games/index.js';
export { DEFAULT_BETS, PLAYERS_DEAL_MAX_BET } from './games/sums.js';
export { hasHouse, type HoldemRules, type SumRules } from './hand/rules.js';
export { CAUSE_WORDS, cardsText, deedText, STOP_SENTENCES, STREET_NAMES } from './records/deeds.js';
export { recordFor, withShown } from './records/secrecy.js';
export { type Salts, sealsOf } from './seals.js';
export { ledgerStacks } from './table/buy-ins.js';
export { replayFromSeeds } from './records/check.js';
export { type Explanation, explanationText, type HandLabel } from './hand/explanation.js';
export type { Leaving } from './hand/game.js';
export type { Secret } from './hand/play.js';
export { formatOf, HAND_RECORD_FORMAT, type HoldemRecord, type SumRecord } from './hand/record.js';
export { dealerOf, isHouse, isPerson } from './hand/roles.js';
export { type ForcedBet, STOP_REASONS } from './hand/types.js';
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
export { resolveOptions, seatRange, TURN_SECONDS } from './table/options.js';
export { leavingMeans, seatsShown } from './table/leaving.js';
export { type Asker, awaitedSeats, refusalTo } from './table/offers.js';
export { dealingMs } from './table/pace.js';
export { inOrderOfPlay } from './table/rotation.js';
export { buyInRange, buyInTerms, stackOf, usesStacks } from './table/stacks.js';
export { openTable, stepTable } from './table/step.js';
export { MAX_BUY_IN_LINES, MAX_TALLY_LINES } from './table/tally.js';
export { HOUSE, MAX_CHIPS, payerOf, potOf, stackParty, type Transfer } from './table/transfers.js';
export type { TableCommand, TableContext, FullTable } from './table/types.js';
export { awaitsStart, eventsFor, mayStart, viewTable } from './table/view.js';
