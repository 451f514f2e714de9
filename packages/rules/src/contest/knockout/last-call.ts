// A knockout that is down to one player waits a little for anyone who has just gone out and may come back.
import { refusalToReturn } from '../admission.js';
import { end } from '../hosting.js';
import { stageOf } from '../summary.js';
import type { Entry, FullContest } from '../types.js';
import { OPEN_LEVELS } from './levels.js';

/** Time to see the last hand's cards, and then to decide. */
const LAST_CALL_MS = 30_000;

const entryClosesAt = ({ knockout, nextRoundAt, options }: FullContest): number =>
  (nextRoundAt ?? Infinity) + (OPEN_LEVELS - (knockout?.level ?? 0)) * (options.levelSeconds ?? 0) * 1000;

/** Ends a contest in which fewer than two can play, or says until when it waits. `entries` are the live ones. */
export function endUnlessAwaited(contest: FullContest, entries: Entry[], now: number): FullContest {
  const stage = stageOf(contest);
  const chances = entries.flatMap((entry) =>
    entry.out && !entry.bot && !entry.left && !refusalToReturn(stage, entry)
      ? entry.out.at + LAST_CALL_MS
      : [],
  );
  const lastCallAt = contest.lastCallAt ?? Math.min(Math.max(...chances), entryClosesAt(contest));
  if (chances.length === 0 || lastCallAt <= (contest.pausedAt ?? now)) return end(contest, 'chips');
  return lastCallAt === contest.lastCallAt ? contest : { ...contest, lastCallAt };
}
