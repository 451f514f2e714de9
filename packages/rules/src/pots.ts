import { invariant, itemAt, sum } from './invariant.js';

/** The main pot or a side pot. Players are given by their position in the hand. */
export interface Pot {
  chips: number;
  contenders: number[];
  winners: number[];
}

/** What the winner at this place among a pot's winners gets. */
export const shareOf = ({ chips, winners }: Pick<Pot, 'chips' | 'winners'>, place: number): number =>
  Math.floor(chips / winners.length) + (place < chips % winners.length ? 1 : 0);

/** The part of the highest stake that no other reaches. */
export interface Unmatched {
  position: number;
  chips: number;
}

export function unmatchedOf(stakes: readonly number[]): Unmatched | null {
  const highest = Math.max(...stakes);
  const position = stakes.indexOf(highest);
  const chips =
    highest - stakes.reduce((next, stake, at) => (at === position ? next : Math.max(next, stake)), 0);
  return chips > 0 ? { position, chips } : null;
}

export const stakedUpTo = (stakes: readonly number[], level: number): number =>
  stakes.reduce((total, stake) => total + Math.min(stake, level), 0);

/**
 * Splits the stakes into pots and awards each to its contenders' highest total.
 * A null total has quit. Odd chips go one each to the earliest winners.
 */
export function awardPots(
  stakes: readonly number[],
  totals: readonly (number | null)[],
): { pots: Pot[]; payouts: number[] } {
  const remaining = totals
    .map((total, position) => (total === null ? null : { position, total, stake: itemAt(stakes, position) }))
    .filter((player) => player !== null);
  // Only a remaining player's stake changes who contends, so pots with the same contenders come out merged.
  const levels = [...new Set(remaining.map(({ stake }) => stake))].filter((stake) => stake > 0);
  levels.sort((a, b) => a - b);

  const payouts = stakes.map(() => 0);
  const pots = levels.map((level, index): Pot => {
    // Those who gave up may have staked more than anyone who remains, which goes into the last pot.
    const top = index === levels.length - 1 ? Infinity : level;
    const chips = stakedUpTo(stakes, top) - stakedUpTo(stakes, levels[index - 1] ?? 0);
    const contenders = remaining.filter(({ stake }) => stake >= level);
    const best = Math.max(...contenders.map(({ total }) => total));
    const winners = contenders.filter(({ total }) => total === best).map(({ position }) => position);
    winners.forEach((position, place) => {
      payouts[position] = itemAt(payouts, position) + shareOf({ chips, winners }, place);
    });
    return { chips, contenders: contenders.map(({ position }) => position), winners };
  });
  invariant(sum(payouts) === sum(stakes), 'every staked chip is in a pot');
  return { pots, payouts };
}
