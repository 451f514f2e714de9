import type { Contest, ContestState, Room } from '@baize/client';
import { normalizeContestCode } from '@baize/rules';
import { useEffect } from 'react';
import { useAccount } from '../session/session.js';
import { useWatched, type Watch } from '../session/use-watched.js';
import { useSecondsUntil } from '../table/felt/clock.js';

/** Watches a contest for as long as the component lives. It stays on show while the tab logs in or out. */
export function useContest(room: Room, typed: string): Watch<Contest> | null {
  const code = normalizeContestCode(typed);
  return useWatched(room, `contest ${code}`, () => room.watchContest(code));
}

/** Has the contest's state hold these lines of the standings. */
export function useLines(contest: Contest, offset: number, limit: number): void {
  useEffect(() => void contest.showStandings(offset, limit), [contest, offset, limit]);
}

export const useIsHost = ({ host }: ContestState): boolean => useAccount()?.id === host.playerId;

/** Whole seconds until one of the contest's times, which stand still in a pause. */
export function useCountdown(
  contest: ContestState,
  name: 'endsAt' | 'nextRoundAt' | 'lastCallAt',
): number | null {
  const { pausedAt, [name]: time } = contest;
  const running = useSecondsUntil(pausedAt === null ? time : null);
  return pausedAt === null || time === null ? running : Math.max(0, Math.ceil((time - pausedAt) / 1000));
}
