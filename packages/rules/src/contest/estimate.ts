import { games } from '../games/index.js';
import { type ContestOptions, handsAtTable } from './options.js';
import { tableSizes } from './seating.js';

/** People are assumed to take this long over a decision, and over looking at a hand's result. */
const DECISION_SECONDS = 3;
const RESULT_SECONDS = 5;
const BREAK_SECONDS = 15;

/** About how many minutes a contest takes people. A round lasts as long as its slowest table. */
export function estimateMinutes(
  options: Pick<ContestOptions, 'game' | 'rounds' | 'hands' | 'minutes'>,
  entrants = 5,
): number {
  const secondsAt = (players: number) =>
    handsAtTable(options, players) *
    (games[options.game].pace.turnsInHand(players) * DECISION_SECONDS + RESULT_SECONDS);
  const round = Math.max(...tableSizes(Math.max(2, entrants), options.game).map(secondsAt));
  const seconds = options.rounds * round + (options.rounds - 1) * BREAK_SECONDS;
  return Math.min(Math.ceil(seconds / 60), options.minutes ?? Infinity);
}
