import {
  type ContestEnd,
  type ContestOptions,
  type ContestStanding,
  games,
  type TableView,
} from '@baize/rules';
import { formatChips } from '../design/numbers.js';

const ordinals = new Intl.PluralRules('en', { type: 'ordinal' });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: 'st', two: 'nd', few: 'rd' };

export const ordinal = (rank: number): string =>
  formatChips(rank) + (SUFFIXES[ordinals.select(rank)] ?? 'th');

export const counted = (count: number, noun: string): string =>
  `${formatChips(count)} ${noun}${count === 1 ? '' : 's'}`;

export const placeOf = (rank: number, entrants: number): string =>
  `${ordinal(rank)} of ${formatChips(entrants)}`;

export const lengthOf = ({ game, rounds, hands }: ContestOptions): string =>
  `${games[game].title} · ${counted(rounds, 'round')} of ${counted(hands, 'hand')}`;

export const handOf = ({ hand, contest }: TableView): string =>
  `Hand ${hand?.number ?? 1} of ${contest?.hands}`;

export const ENDINGS: Record<ContestEnd, string> = {
  rounds: 'Every round was played.',
  time: 'The time ran out.',
  chips: 'Fewer than two players were left with chips.',
  host: 'It was ended early.',
  abandoned: 'It was paused, and never resumed.',
};

/** What a line of the standings says beside the name. */
export function noteOf({ left, outInRound }: ContestStanding): string | null {
  if (left) return left === 'removed' ? 'Removed' : 'Withdrew';
  return outInRound === null ? null : `Out in round ${outInRound}`;
}

/** In two halves, which are easier to read out and to copy from a screen. */
export const spaced = (code: string): string => `${code.slice(0, 4)} ${code.slice(4)}`;
