// Who sits where in a knockout. The contest only says how many each table keeps: the table knows whom to give up.
import { games } from '../../games/index.js';
import { itemAt } from '../../invariant.js';
import { canPlay } from '../late-stack.js';
import { shuffled } from '../seating.js';
import type { Entry, FullContest, Knockout, KnockoutTable } from '../types.js';

type RandomBelow = (bound: number) => number;

/** A table that is this many short of the largest waits for its players. */
const TOO_SHORT = 3;

function drawSmallest(sizes: number[], randomBelow: RandomBelow): number {
  const least = Math.min(...sizes);
  const indexes = sizes.flatMap((size, index) => (size === least ? index : []));
  return itemAt(indexes, randomBelow(indexes.length));
}

/** The sizes once those who are on their way have come, and the largest have given to the smallest. */
export function evenSizes(sizes: number[], incoming: number): number[] {
  const even = [...sizes];
  const add = (size: number, players: number) => void (even[even.indexOf(size)] = size + players);
  for (let count = 0; count < incoming; count++) add(Math.min(...even), 1);
  while (Math.max(...even) - Math.min(...even) > 1) {
    add(Math.min(...even), 1);
    add(Math.max(...even), -1);
  }
  return even;
}

/** Whoever withdrew and came back is not seated again until their old table has let go of them. */
const counts = (entry: Entry) => canPlay(entry) && !entry.returned;

/** The fewest tables for the field: the smallest break, and new ones open for late entrants. */
function chooseTables(contest: FullContest, { tables }: Knockout, sizeOf: (number: number) => number) {
  const field = contest.entries.filter(counts).length;
  const wanted = Math.max(1, Math.ceil(field / games[contest.options.game].contest.tableSize));
  const kept = tables
    .flatMap(({ number, keep }) => (keep === 0 ? [] : number))
    .toSorted((a, b) => sizeOf(b) - sizeOf(a) || a - b)
    .slice(0, wanted);
  const opened = Array.from(
    { length: wanted - kept.length },
    (_, index) => contest.revisions.length + index + 1,
  );
  return { field, numbers: [...kept, ...opened].toSorted((a, b) => a - b), opened };
}

/** Seats those without a table, and says what each table is to do. Returns `contest` itself if all is as it should be. */
export function balance(contest: FullContest, knockout: Knockout, randomBelow: RandomBelow): FullContest {
  const seated = new Map<number | null, number>();
  for (const { table } of contest.entries.filter(counts)) seated.set(table, (seated.get(table) ?? 0) + 1);
  const sizeOf = (number: number) => seated.get(number) ?? 0;
  const { field, numbers, opened } = chooseTables(contest, knockout, sizeOf);

  const sizes = numbers.map(sizeOf);
  let { tickets } = knockout;
  const placed = new Map<Entry, Entry>();
  const unseated = contest.entries.filter((entry) => counts(entry) && entry.table === null);
  for (const entry of shuffled(unseated, randomBelow)) {
    const index = drawSmallest(sizes, randomBelow);
    sizes[index] = itemAt(sizes, index) + 1;
    placed.set(entry, { ...entry, table: itemAt(numbers, index), ticket: ++tickets, everSeated: true });
  }

  const even = evenSizes(sizes, field - sizes.reduce((sum, size) => sum + size, 0));
  const minPlayers = Math.max(2, Math.max(...sizes) - TOO_SHORT + 1);
  const tables = [...knockout.tables.map(({ number }) => number), ...opened].map((number): KnockoutTable => {
    const index = numbers.indexOf(number);
    if (index < 0) return { number, keep: 0, minPlayers: 2 };
    return {
      number,
      keep: itemAt(even, index) < itemAt(sizes, index) ? itemAt(even, index) : null,
      minPlayers,
    };
  });

  const changed = new Set([...placed.values()].map(({ table }) => table));
  tables.forEach(({ number, keep, minPlayers: least }, index) => {
    const was = knockout.tables[index];
    if (was?.keep !== keep || was.minPlayers !== least) changed.add(number);
  });
  if (changed.size === 0) return contest;
  const revisions = [
    ...contest.revisions.map((revision, index) => revision + Number(changed.has(index + 1))),
    // A new table knows its players from the start, but has yet to be told of a pause.
    ...opened.map(() => Number(contest.pausedAt !== null)),
  ];
  return {
    ...contest,
    entries: contest.entries.map((entry) => placed.get(entry) ?? entry),
    rounds: [revisions.length],
    revisions,
    knockout: { ...knockout, tables, tickets },
  };
}
