// What is remembered of a player's hands, for a contest's awards and its projector.
import { potsWon } from '../hand/winnings.js';
import type { HandView } from '../hand/types.js';
import type { Feats } from './contest-types.js';

/** Nothing, for someone who was not dealt in or a hand that was stopped. */
export function featsIn(hand: HandView, position: number): Feats | undefined {
  const { players, result } = hand;
  const player = players[position];
  if (!player || !result || result.stopped) return undefined;
  const chipsAfter = (at: number) =>
    (players[at]?.startChips ?? 0) - (players[at]?.stake ?? 0) + (result.payouts[at] ?? 0);
  const [before, after] = [player.startChips, chipsAfter(position)];
  const { pots, returned } = potsWon(hand);
  const hasWon = after > before;
  const pot = (result.payouts[position] ?? 0) - (returned?.position === position ? returned.chips : 0);
  const tookLastChipsOf = (at: number) =>
    chipsAfter(at) === 0 &&
    pots.findLast(({ contenders }) => contenders.includes(at))?.winners.includes(position);
  return {
    handsWon: Number(hasWon),
    knockouts: players.filter(({ seat }, at) => seat !== null && tookLastChipsOf(at)).length,
    pot: hasWon ? { chips: pot, handId: hand.id } : null,
    low: Math.min(before, after || before),
    high: Math.max(before, after),
    climb: [before, Math.max(before, after)],
  };
}

/** How many times over a stack grew. */
export const growthOf = ([from, to]: Feats['climb']): number => to / from;

export function addFeats(earlier: Feats | undefined, later: Feats | undefined): Feats | undefined {
  if (!earlier || !later) return earlier ?? later;
  const climbs: Feats['climb'][] = [earlier.climb, later.climb, [earlier.low, later.high]];
  return {
    handsWon: earlier.handsWon + later.handsWon,
    knockouts: earlier.knockouts + later.knockouts,
    pot: (later.pot?.chips ?? 0) > (earlier.pot?.chips ?? 0) ? later.pot : earlier.pot,
    low: Math.min(earlier.low, later.low),
    high: Math.max(earlier.high, later.high),
    climb: climbs.reduce((best, climb) => (growthOf(climb) > growthOf(best) ? climb : best)),
  };
}
