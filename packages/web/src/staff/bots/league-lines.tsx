// The pieces of a league's line that the console and the projector both show.
import type { League } from '@baize/protocol';
import { t } from '@lingui/core/macro';
import type { CSSProperties } from 'react';
import { formatChips } from '../../design/numbers.js';
import { strengthName } from '../../games/bot-strengths.js';

export type Line = League['results'][number];

/** Those without a place come last. */
export const inOrder = (lines: Line[]): Line[] =>
  lines.toSorted((a, b) => (a.place ?? lines.length + 1) - (b.place ?? lines.length + 1));

export const keyOf = ({ playerId, builtin }: Line): string => playerId ?? builtin ?? '';

/** A pupil's login, which is all that a projector may show of them. */
export function labelOf({ playerId, login, builtin }: Line): string {
  if (playerId !== null) return login ?? t`Former pupil`;
  if (builtin === undefined || builtin === 'builtin' || builtin === 'random') return t`Baize’s bot`;
  const strength = strengthName(builtin);
  return t`Baize’s bot (${strength})`;
}

export const placeOf = ({ place }: Line): string => (place === null ? '–' : formatChips(place));

/** The places that luck leaves open to a bot, or why it has none. Empty if its place is sure. */
export function doubtOf({ places, forfeited }: Line): string {
  if (places === null)
    return forfeited
      ? t({ message: 'Forfeited', context: 'a bot that is out of a league' })
      : t`Failed most decisions`;
  const [best, worst] = [formatChips(places[0]), formatChips(places[1])];
  return best === worst ? '' : t`Could be ${best} to ${worst}`;
}

/** Gives what draws a line's interval, on one scale for all these lines. */
export function intervalsAmong(lines: Line[]) {
  const ends = lines.flatMap(({ place, interval }) =>
    place === null ? [] : interval.filter((end) => end !== null),
  );
  const [least, most] = [Math.min(0, ...ends), Math.max(0, ...ends)];
  const at = (chips: number) => `${(100 * (chips - least)) / (most - least || 1)}%`;
  return ({ place, interval: [low, high] }: Line) => (
    <span
      className="league-bar"
      aria-hidden
      style={{ '--zero': at(0), '--low': at(low ?? least), '--high': at(high ?? most) } as CSSProperties}
    >
      {place !== null && <i />}
    </span>
  );
}
