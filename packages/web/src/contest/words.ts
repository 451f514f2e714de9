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

export const roundOf = (round: number, { rounds }: ContestOptions): string => t`Round ${round} of ${rounds}`;

/** A contest that is ending deals no further hand. */
export const handOf = (hand: number, hands: number, end: ContestEnd | null): string =>
  end && hand < hands ? t`Last hand` : t`Hand ${hand} of ${hands}`;

export const endingOf = (end: ContestEnd): string =>
  ({
    rounds: t`Every round was played.`,
    time: t`The time ran out.`,
    chips: t`Fewer than two players were left to play on.`,
    host: t`It was ended early.`,
    abandoned: t`It was paused, and never resumed.`,
  })[end];

/** What a line of the standings says beside the name. */
export function noteOf({ left, absence, latecomer, outInRound }: ContestStanding): string | null {
  if (left === 'removed') return t`Removed`;
  if (latecomer) return t`Awaits a seat`;
  if (absence === 'didNotPlay') return t`Did not play`;
  if (left) return t`Withdrew`;
  if (absence === 'mostTurns') return t`Missed most turns`;
  return outInRound === null ? null : t`Out in round ${outInRound}`;
}

/** In two halves, which are easier to read out and to copy from a screen. */
export const spaced = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;
