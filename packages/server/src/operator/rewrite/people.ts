import type { Person } from '@baize/rules';

const isPerson = (value: object): value is Person => 'playerId' in value && 'name' in value;

/**
 * A copy of stored data in which `change` has been applied to every person: whatever has a `playerId` and a `name`.
 * Going by shape finds seats, hosts, tallies, entrants and the players of a hand, in any game.
 */
export function withPeople<Value>(value: Value, change: (person: Person) => Person): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item: unknown) => withPeople(item, change)) as Value;
  const copy = Object.fromEntries(
    Object.entries(value).map(([key, member]: [string, unknown]) => [key, withPeople(member, change)]),
  );
  return (isPerson(copy) ? change(copy) : copy) as Value;
}
