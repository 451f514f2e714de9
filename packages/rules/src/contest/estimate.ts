import type { GameId } from '../hand/types.js';
import { type ContestOptions, handsAtTable, TABLE_SIZE } from './options.js';
import { tableSizes } from './seating.js';

/** People are assumed to take this long over a decision, and over looking at a hand's result. */
const DECISION_SECONDS = 3;
const RESULT_SECONDS = 5;
const BREAK_SECONDS = 15;

/** How many decisions of a hand are waited for one after another. */
const TURNS: Record<GameId, (players: number) => number> = {
  // One call in the first round; then all but the dealer answer in each of three, less those who have quit.
  highlow: (players) => 1 + 2.5 * (players - 1),
  // All stake at once, and then each draws in turn.
  pontoon: (players) => 1 + 1.7 * players,
};

/** About how many minutes a contest takes people. A round lasts as long as its slowest table. */
export function estimateMinutes(
  options: Pick<ContestOptions, 'game' | 'rounds' | 'hands' | 'minutes'>,
  entrants = TABLE_SIZE,
): number {
  const secondsAt = (players: number) =>
    handsAtTable(options, players) * (TURNS[options.game](players) * DECISION_SECONDS + RESULT_SECONDS);
  const round = Math.max(...tableSizes(Math.max(2, entrants)).map(secondsAt));
  const seconds = options.rounds * round + (options.rounds - 1) * BREAK_SECONDS;
  return Math.min(Math.ceil(seconds / 60), options.minutes ?? Infinity);
}
