import { awaitedSeats } from '@baize/rules';
import { plural, t } from '@lingui/core/macro';
import { isolate } from '../../design/isolate.js';
import { listOf } from '../../games/naming.js';
import type { Situation } from './situation.js';

/** The dock has room for this many letters of names. */
const MAX_LETTERS = 30;

/** Some people's names in a list, or null if they would not fit in the dock. */
export function namesThatFit(people: readonly { name: string }[]): string | null {
  const names = listOf(people.map(({ name }) => isolate(name)));
  return people.length > 1 && names.length > MAX_LETTERS ? null : names;
}

/** Whose move, or whose being ready, the table waits for. */
export function waitingFor({ view, asker }: Situation): string {
  const { hand, next } = view;
  const people = next
    ? awaitedSeats(view, asker.balanceOf).filter(({ ready }) => !ready)
    : (hand?.turn?.positions.flatMap((position) => hand.players[position] ?? []) ?? []);
  if (people.length === 0) return t`Dealing`;
  const names = namesThatFit(people);
  return names
    ? t`Waiting for ${names}`
    : plural(people.length, { one: 'Waiting for # player', other: 'Waiting for # players' });
}
