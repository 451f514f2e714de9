import type { ContestEnd, ContestOptions, ContestStanding } from '@baize/rules';
import { plural, selectOrdinal, t } from '@lingui/core/macro';
import { formatChips } from '../design/numbers.js';

export const ordinal = (rank: number): string =>
  selectOrdinal(rank, { one: '#st', two: '#nd', few: '#rd', other: '#th' });

export function placeOf(rank: number, entrants: number): string {
  const [place, field] = [ordinal(rank), formatChips(entrants)];
  return t`${place} of ${field}`;
}

export const entrantCount = (entrants: number): string =>
  plural(entrants, { one: '# entrant', other: '# entrants' });

export const isKnockout = ({ format }: ContestOptions): boolean => format === 'knockout';

export const levelOf = (level: number): string => t`Level ${level}`;

export function roundOf(round: number, options: ContestOptions): string {
  const { rounds } = options;
  return isKnockout(options) ? levelOf(round) : t`Round ${round} of ${rounds}`;
}

/** A contest that is ending deals no further hand. A knockout's table has no set number of `hands`. */
export function handOf(hand: number, hands: number, end: ContestEnd | null): string {
  if (end && hand !== hands) return t`Last hand`;
  return hands === 0 ? t`Hand ${hand}` : t`Hand ${hand} of ${hands}`;
}

export const endingOf = (end: ContestEnd, options: ContestOptions): string =>
  ({
    rounds: t`Every round was played.`,
    time: t`The time ran out.`,
    chips: isKnockout(options)
      ? t`It was played to the last player.`
      : t`Fewer than two players were left to play on.`,
    host: t`It was ended early.`,
    abandoned: t`It was paused, and never resumed.`,
  })[end];

/** What a line of the standings says beside the name. */
export function noteOf(
  { left, absence, latecomer, outInRound }: ContestStanding,
  options: ContestOptions,
): string | null {
  if (left === 'removed') return t`Removed`;
  if (latecomer) return t`Awaits a seat`;
  if (absence === 'didNotPlay') return t`Did not play`;
  if (left) return t`Withdrew`;
  if (absence === 'mostTurns') return t`Missed most turns`;
  if (outInRound === null) return null;
  return isKnockout(options) ? t`Out in level ${outInRound}` : t`Out in round ${outInRound}`;
}

/** In two halves, which are easier to read out and to copy from a screen. */
export const spaced = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;
