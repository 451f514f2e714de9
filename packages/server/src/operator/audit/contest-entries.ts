import { type Entry, type FullContest, lateStackAmong, type TableReport } from '@baize/rules';

type Seat = TableReport['seats'][number];

/** The most chips that an entrant could take into a round, if they came late to it or came back for it. */
const limitIn = ({ admissions }: Entry, round: number) =>
  admissions?.find((admission) => admission.round === round)?.limit;

/** Works out again what those who came late were allowed, from the stacks that the others had. */
function checkAdmissions({ entries, options }: FullContest, seatsByRound: Seat[][]): string[] {
  const finalStacks = entries.flatMap(({ playerId, chips, left }) =>
    !left && chips > 0 ? { playerId, startChips: chips } : [],
  );
  return [...seatsByRound, finalStacks].flatMap((seats, index) => {
    const admitted = entries.filter((entry) => limitIn(entry, index + 1) !== undefined);
    const ids = new Set(admitted.map(({ playerId }) => playerId));
    const others = seats.flatMap(({ playerId, startChips }) => (ids.has(playerId) ? [] : startChips));
    const due = lateStackAmong(others, options.stack);
    return admitted
      .filter((entry) => limitIn(entry, index + 1) !== due)
      .map(
        (entry) => `${entry.name} was allowed ${limitIn(entry, index + 1)} chips on coming late, not ${due}`,
      );
  });
}

/** Follows each entrant's stack from table to table. `entries` have what the tables in play have reported. */
export function checkEntries(contest: FullContest, entries: Entry[], seatsByRound: Seat[][]): string[] {
  const { stack } = contest.options;
  const problems = checkAdmissions(contest, seatsByRound);
  const rounds = seatsByRound.map((seats) => {
    const byPlayer = new Map<string, Seat[]>();
    for (const seat of seats) byPlayer.set(seat.playerId, [...(byPlayer.get(seat.playerId) ?? []), seat]);
    return byPlayer;
  });
  const seen = new Set<string>();
  for (const entry of entries) {
    const { playerId, name, stacks, left, returned, admissions, everReturned } = entry;
    if (seen.has(playerId)) problems.push(`${name} is in the standings twice`);
    seen.add(playerId);
    let chips = stack;
    const expect = (found: number, where: string) => {
      if (found !== chips && !(everReturned && found === Math.min(chips, stack)))
        problems.push(`${name} has ${found} chips ${where}, but their hands come to ${chips}`);
    };
    rounds.forEach((seats, index) => {
      const [seat, twice] = seats.get(playerId) ?? [];
      const [before, after, round] = [stacks[index - 1] ?? null, stacks[index] ?? null, index + 1];
      const wasAway = left !== null || returned || everReturned || admissions?.some((at) => at.round > round);
      if (twice) problems.push(`${name} was seated twice in round ${round}`);
      if (!seat && before && !wasAway) problems.push(`${name} was left out of round ${round}`);
      if (seat) expect(seat.startChips, `at the start of round ${round}`);
      chips = Math.min(seat?.chips ?? chips, limitIn(entry, round + 1) ?? Infinity);
      if (after !== null) expect(after, `after round ${round}`);
    });
    expect(entry.chips, 'in the standings');
  }
  return problems;
}
