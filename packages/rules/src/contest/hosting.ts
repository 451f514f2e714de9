import { type Refusal, refuse } from '../refusal.js';
import { refusalToStart } from './admission.js';
import { redirect } from './entering.js';
import type { ContestEnd, FullContest } from './types.js';

const MINUTE_MS = 60_000;

export function start(contest: FullContest, now: number): FullContest | Refusal {
  if (contest.status !== 'waiting') return contest;
  const refusal = refusalToStart({ entrants: contest.entries.length });
  if (refusal) return refusal;
  const { minutes } = contest.options;
  const endsAt = minutes === null ? null : now + minutes * MINUTE_MS;
  const knockout = contest.options.format === 'knockout' && {
    knockout: { level: 0, tables: [], tickets: 0 },
  };
  return { ...contest, status: 'playing', endsAt, nextRoundAt: now, ...knockout };
}

/** A pause uses up none of the time limit, a level or the break between rounds. */
export function pause(contest: FullContest, paused: boolean, now: number): FullContest | Refusal {
  const { status, pausedAt, endsAt, nextRoundAt, lastCallAt } = contest;
  if (status === 'waiting') return refuse('not_started.contest', 'This contest has not started.');
  if (paused === (pausedAt !== null)) return contest;
  if (pausedAt === null) return redirect({ ...contest, pausedAt: now });
  const later = (time: number | null) => (time === null ? null : time + now - pausedAt);
  return redirect({
    ...contest,
    pausedAt: null,
    endsAt: later(endsAt),
    nextRoundAt: later(nextRoundAt),
    ...(lastCallAt && { lastCallAt: later(lastCallAt) }),
  });
}

/** Of two contests made to follow this one at the same time, only the first does. */
export const replaceNext = (
  contest: FullContest,
  was: string | null,
  nextCode: string | null,
): FullContest => (contest.nextCode === was ? { ...contest, nextCode } : contest);

/** The hands in play are finished first. */
export const end = (contest: FullContest, reason: ContestEnd): FullContest =>
  contest.end ? contest : redirect({ ...contest, end: reason });
