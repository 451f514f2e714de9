import type { HandView } from '../hand/types.js';
import type { TableContest, TableView } from './types.js';

/** A contest's stacks once a finished hand has been paid. */
export function stacksAfter({ stacks }: TableContest, { players, result }: HandView): TableContest['stacks'] {
  const after = { ...stacks };
  players.forEach(({ playerId, stake }, position) => {
    const before = stacks[playerId];
    if (before !== undefined && result && !result.stopped)
      after[playerId] = before + (result.payouts[position] ?? 0) - stake;
  });
  return after;
}

/** What a player at a contest's table has left to bet with. Undefined at any other table, where that is their balance. */
export function stackOf({ contest, hand }: TableView, playerId: string): number | undefined {
  if (!contest) return undefined;
  const inPlay = hand?.result ? undefined : hand?.players.find((player) => player.playerId === playerId);
  return inPlay?.chips ?? contest.stacks[playerId] ?? 0;
}
