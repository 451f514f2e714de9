// What a contest's table adds up from its hands.
import type { HandView } from '../hand/types.js';
import { addFeats, featsIn } from './contest-feats.js';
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

export function afterHand(contest: FullTableContest, hand: HandView): FullTableContest {
  const turns = { ...contest.turns };
  const feats = { ...contest.feats };
  const present = { ...contest.stays?.present };
  const stacks = stacksAfter(contest, hand);
  hand.players.forEach(({ playerId, seat }, position) => {
    if (seat === null) return;
    turns[playerId] = addTurns(turns[playerId], turnsIn(hand, playerId));
    feats[playerId] = addFeats(feats[playerId], featsIn(hand, position));
    const stay = present[playerId];
    if (stay) present[playerId] = { ...stay, chips: stacks[playerId] ?? 0 };
  });
  const stays = contest.stays && { stays: { ...contest.stays, present } };
  return { ...contest, ...stays, stacks, handIds: [...contest.handIds, hand.id], turns, feats };
}
