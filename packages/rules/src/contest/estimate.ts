import { games } from '../games/index.js';
import type { GameId } from '../hand/rules.js';
import { KNOCKOUT_DEFAULTS } from './bounds.js';
import { type ContestOptions, handsAtTable } from './options.js';
import { tableSizes } from './seating.js';

/** People are assumed to take this long over a decision, and over looking at a hand's result. */
const DECISION_SECONDS = 3;
const RESULT_SECONDS = 5;
const BREAK_SECONDS = 15;

/**
 * How many levels a knockout lasts: more with deeper stacks and a larger field, and fewer when a level has more hands
 * in which to lose a stack. It is fitted to knockouts of all three games, played as in test/bench/contest-pace.ts.
 */
const LEVELS = { base: -2.8, perDepth: 2.24, perField: 2.18, perHands: -1.74 };
/** Without a highest bet, stacks go sooner. */
const NO_LIMIT_LEVELS = -1.5;

const handSeconds = (game: GameId, players: number) =>
  games[game].pace.turnsInHand(players) * DECISION_SECONDS + RESULT_SECONDS;

export function estimateLevels(options: ContestOptions, entrants: number): number {
  const { game, stack, levelSeconds = KNOCKOUT_DEFAULTS.levelSeconds } = options;
  const stake =
    'bigBlind' in options
      ? options.bigBlind + options.ante
      : Math.sqrt((options.minBet * options.maxBet) / 3);
  const hands = levelSeconds / handSeconds(game, Math.min(entrants, games[game].contest.tableSize));
  const { base, perDepth, perField, perHands } = LEVELS;
  return Math.max(
    1,
    base +
      ('bigBlind' in options ? NO_LIMIT_LEVELS : 0) +
      perDepth * Math.log(stack / stake) +
      perField * Math.log(entrants) +
      perHands * Math.log(hands),
  );
}

/** A round lasts as long as its slowest table. */
function secondsInRounds(options: ContestOptions, entrants: number): number {
  const secondsAt = (players: number) => handsAtTable(options, players) * handSeconds(options.game, players);
  const round = Math.max(...tableSizes(entrants, options.game).map(secondsAt));
  return options.rounds * round + (options.rounds - 1) * BREAK_SECONDS;
}

/** About how many minutes a contest takes people. */
export function estimateMinutes(options: ContestOptions, entrants = 5): number {
  const field = Math.max(2, entrants);
  const minutes =
    options.format === 'knockout'
      ? Math.max(1, Math.round((estimateLevels(options, field) * (options.levelSeconds ?? 0)) / 60))
      : Math.ceil(secondsInRounds(options, field) / 60);
  return Math.min(minutes, options.minutes ?? Infinity);
}
