// A knockout from its start to its end. It is stored as a single round, whose tables open and close as they are needed.
import type { TableOpening } from '../../table/contest-types.js';
import { openingOf } from '../directions.js';
import { redirect } from '../entering.js';
import { contestTableId } from '../seating.js';
import { liveEntries, reportedSeat, withSeat } from '../standings.js';
import type { ContestContext, Entry, FullContest, Knockout } from '../types.js';
import { balance } from './balancing.js';
import { isLastLevel } from './levels.js';

/** Any number of free seats up to nine divides it. */
const DRAWS = 2520;

/** Takes in the stacks of those whose stay at a table has ended, and forgets the tables that have closed. */
export function takeIn(contest: FullContest, context: ContestContext): FullContest {
  const { progress } = context;
  const { knockout } = contest;
  if (!knockout) return contest;
  const open = knockout.tables.filter(
    ({ number }) => !progress.get(contestTableId(contest.id, 1, number))?.closed,
  );
  const keeps = new Map(open.map(({ number, keep }) => [number, keep]));
  const entries = contest.entries.map((entry): Entry => {
    if (entry.table === null) return entry;
    const seat = reportedSeat(contest, progress, entry);
    if (!seat?.left && keeps.has(entry.table)) return entry;
    const hasBroken = !keeps.has(entry.table) || keeps.get(entry.table) === 0;
    return {
      ...withSeat(contest, entry, seat),
      table: null,
      returned: false,
      isMoving: !entry.returned && (seat !== undefined || entry.isMoving === true),
      draw: hasBroken ? context.randomBelow(DRAWS) : null,
    };
  });
  if (
    open.length === knockout.tables.length &&
    entries.every((entry, index) => entry === contest.entries[index])
  )
    return contest;
  return { ...contest, entries, knockout: { ...knockout, tables: open } };
}

/** Notes everyone's chips as a level ends. */
export function closeLevel(contest: FullContest, { progress }: ContestContext): FullContest {
  const live = liveEntries(contest, progress);
  const entries = contest.entries.map((entry, index) => ({
    ...entry,
    stacks: [...entry.stacks, entry.everSeated ? (live[index]?.chips ?? 0) : null],
  }));
  return { ...contest, entries };
}

function raiseLevel(
  contest: FullContest,
  knockout: Knockout,
  from: number,
  context: ContestContext,
): FullContest {
  const { options } = contest;
  const level = knockout.level + 1;
  const nextRoundAt = isLastLevel(options, level) ? null : from + (options.levelSeconds ?? 0) * 1000;
  const closed = level > 1 ? closeLevel(contest, context) : contest;
  return redirect({ ...closed, nextRoundAt, knockout: { ...knockout, level } });
}

/** Raises the stakes when that is due, and keeps the tables few and even. */
export function advanceKnockout(
  before: FullContest,
  context: ContestContext,
): { state: FullContest; openings: TableOpening[] } {
  let contest = before;
  while (contest.knockout && contest.pausedAt === null && (contest.nextRoundAt ?? Infinity) <= context.now)
    contest = raiseLevel(contest, contest.knockout, contest.nextRoundAt ?? 0, context);
  const state = contest.knockout
    ? balance(contest, contest.knockout, (bound) => context.randomBelow(bound))
    : contest;
  const opened = state.knockout?.tables.filter(({ number }) => number > before.revisions.length) ?? [];
  return { state, openings: opened.map(({ number }) => openingOf(state, number)) };
}
