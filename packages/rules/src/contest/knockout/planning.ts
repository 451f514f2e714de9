import { CONTEST_MAX, LEVEL_SECONDS } from '../bounds.js';
import { estimateLevels } from '../estimate.js';
import { type ContestOptions, type ContestRequest, hasBlinds, resolveContestOptions } from '../options.js';
import { leastStakeOf } from './levels.js';

const FIRST_BETS = { least: 10, spread: 3 };
/** Stacks to choose from, in big blinds or least bets. */
const DEPTHS = [50, 100, 200, 500, 1000];
/** Luck moves the end by a level or two, which matters the less the more levels there are. */
const ENOUGH_LEVELS = 11;
/** A level should see a hand or so. */
const SHORTEST_LEVEL_SECONDS = 45;

function levelSecondsFor(options: ContestOptions, entrants: number, minutes: number): number {
  for (let levelSeconds = LEVEL_SECONDS.min; levelSeconds < LEVEL_SECONDS.max; levelSeconds += 5)
    if (levelSeconds * estimateLevels({ ...options, levelSeconds }, entrants) >= 60 * minutes - 15)
      return levelSeconds;
  return LEVEL_SECONDS.max;
}

/** Fills in the stakes, the stack and the levels' length that a host has left out, so that a knockout takes about so long. */
export function planKnockout(
  request: ContestRequest,
  entrants: number,
  minutes: number,
  betCeiling: number,
): ContestRequest {
  const minBet = request.minBet ?? Math.min(FIRST_BETS.least, request.maxBet ?? betCeiling);
  const bets = !hasBlinds(request.game) && {
    minBet,
    maxBet: Math.max(minBet, Math.min(FIRST_BETS.spread * minBet, betCeiling)),
  };
  const most = Math.floor(CONTEST_MAX.stack / (1 + Math.max(0, request.reentries ?? 0)));
  const resolved = resolveContestOptions({ ...bets, stack: most, ...request }, betCeiling);
  if (!resolved.ok) return { ...bets, ...request };

  const stacks = DEPTHS.map(
    (depth) => request.stack ?? Math.min(most, depth * leastStakeOf(resolved.options)),
  );
  const plans = stacks.map((stack) => {
    const levelSeconds =
      request.levelSeconds ?? levelSecondsFor({ ...resolved.options, stack }, entrants, minutes);
    const levels = estimateLevels({ ...resolved.options, stack, levelSeconds }, entrants);
    return { stack, levelSeconds, levels };
  });
  const isDeepEnough = ({ levelSeconds, levels }: (typeof plans)[number]) =>
    request.levelSeconds === undefined
      ? levels >= ENOUGH_LEVELS || levelSeconds <= SHORTEST_LEVEL_SECONDS
      : levels * levelSeconds >= 60 * minutes;
  const { stack, levelSeconds } = plans.find(isDeepEnough) ?? plans.at(-1) ?? resolved.options;
  return { ...bets, ...request, stack, levelSeconds };
}
