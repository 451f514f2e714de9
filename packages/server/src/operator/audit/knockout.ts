import type { Entry, FullContest, ReportedSeat } from '@baize/rules';

/** `stays` are in the order in which they began. */
function followStack({ options }: FullContest, entry: Entry, stays: ReportedSeat[]): string[] {
  const { name, chips, left, reentries = 0 } = entry;
  const problems = stays.flatMap(({ isFresh, startChips }, index) => {
    const last = stays[index - 1];
    if (last && !last.left) return `${name} was at two tables at once`;
    // Whoever is out, or has withdrawn, has no stack to bring along.
    const due = isFresh ? options.stack : last?.left?.reason === 'moved' ? last.chips : 0;
    return startChips === due ? [] : `${name} came to a table with ${startChips} chips, not ${due}`;
  });
  const [taken, allowed] = [stays.filter(({ isFresh }) => isFresh).length, 1 + reentries];
  if (taken > allowed || reentries > (options.reentries ?? 0))
    problems.push(
      `${name} had ${Math.max(taken, allowed)} starting stacks, which is more than they were allowed`,
    );
  const due = stays.at(-1)?.chips ?? options.stack;
  const awaitsSeat = taken < allowed && chips === options.stack;
  if (chips !== due && !awaitsSeat && !(left && chips === 0))
    problems.push(`${name} has ${chips} chips in the standings, but their hands come to ${due}`);
  return problems;
}

/** Follows each stack of a knockout from table to table. `seats` has every stay that its tables have reported. */
export function checkStays(contest: FullContest, entries: Entry[], seats: ReportedSeat[]): string[] {
  const stays = new Map(entries.map(({ playerId }): [string, ReportedSeat[]] => [playerId, []]));
  const problems = stays.size < entries.length ? ['someone is in the standings twice'] : [];
  for (const seat of seats.toSorted((a, b) => (a.ticket ?? 0) - (b.ticket ?? 0))) {
    const theirs = stays.get(seat.playerId);
    if (theirs) theirs.push(seat);
    else problems.push(`${seat.playerId} had a seat, and is not in the standings`);
  }
  return [
    ...problems,
    ...entries.flatMap((entry) => followStack(contest, entry, stays.get(entry.playerId) ?? [])),
  ];
}
