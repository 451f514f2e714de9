// The stack of someone who enters late or comes back. In Pontoon most players end below where they began, so a full
// stack would pay them for the hands that they missed.
import { itemAt } from '../invariant.js';
import type { Entry, FullContest } from './types.js';

export const canPlay = ({ left, chips }: Entry): boolean => !left && chips > 0;

/** Whether they entered or came back after the start, and wait for the next round. */
export const awaitsSeat = ({ status, rounds, knockout }: FullContest, entry: Entry): boolean =>
  !knockout &&
  status === 'playing' &&
  rounds.length > 0 &&
  canPlay(entry) &&
  (entry.returned || !entry.everSeated);

/** The lesser of a starting stack and the median of the stacks in play, rounded down. */
export function lateStackAmong(stacks: number[], startingStack: number): number {
  if (stacks.length === 0) return startingStack;
  const sorted = stacks.toSorted((a, b) => a - b);
  const middle = (sorted.length - 1) / 2;
  const median = (itemAt(sorted, Math.floor(middle)) + itemAt(sorted, Math.ceil(middle))) / 2;
  return Math.min(startingStack, Math.floor(median));
}

/**
 * The entries, once those who wait have been given their stacks. That is stored only as the next round opens or the
 * contest ends: a stack that was fixed on entering would be safe from the rest of the round.
 */
export function withLateStacks(contest: FullContest, entries: Entry[]): Entry[] {
  const inPlay = entries.filter((entry) => canPlay(entry) && !awaitsSeat(contest, entry));
  const limit = lateStackAmong(
    inPlay.map(({ chips }) => chips),
    contest.options.stack,
  );
  return entries.map((entry) => {
    if (!awaitsSeat(contest, entry)) return entry;
    const chips = Math.min(entry.chips, limit);
    return {
      ...entry,
      chips,
      ...(!entry.everSeated && { startChips: chips }),
      admissions: [...(entry.admissions ?? []), { round: contest.rounds.length + 1, limit }],
    };
  });
}

/** Between rounds, makes those stacks final. */
export const admitLatecomers = (contest: FullContest): FullContest => ({
  ...contest,
  entries: withLateStacks(contest, contest.entries).map((entry) =>
    entry.returned && canPlay(entry)
      ? {
          ...entry,
          returned: false,
          away: false,
          stacks: entry.everSeated ? entry.stacks.with(-1, entry.chips) : entry.stacks,
        }
      : entry,
  ),
});
