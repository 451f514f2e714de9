// What a contest's table adds up from its hands.
import type { HandView } from '../hand/types.js';
import type { FullTableContest, Turns } from './contest-types.js';
import { stacksAfter } from './stacks.js';

export const NO_TURNS: Turns = { own: 0, missed: 0 };

export const addTurns = (a: Turns = NO_TURNS, b: Turns = NO_TURNS): Turns => ({
  own: a.own + b.own,
  missed: a.missed + b.missed,
});

/** A player's turns in a hand or its record. A move that their lack of chips forced was no turn of theirs. */
export function turnsIn(
  { players, steps }: Pick<HandView, 'steps'> & { players: { playerId: string }[] },
  playerId: string,
): Turns {
  const position = players.findIndex((player) => player.playerId === playerId);
  const causes = steps.flatMap((step) => ('move' in step && step.position === position ? [step.cause] : []));
  return {
    own: causes.filter((cause) => cause === undefined).length,
    missed: causes.filter((cause) => cause === 'timeout' || cause === 'left').length,
  };
}

export const afterHand = (contest: FullTableContest, hand: HandView): FullTableContest => ({
  ...contest,
  stacks: stacksAfter(contest, hand),
  handIds: [...contest.handIds, hand.id],
  turns: Object.fromEntries(
    Object.keys(contest.startStacks).map((id) => [id, addTurns(contest.turns?.[id], turnsIn(hand, id))]),
  ),
});
