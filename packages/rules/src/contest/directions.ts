// What a contest tells its tables: first as they open, and then whenever something changes for them.
import { programFlag } from '../bot-mark.js';
import { games } from '../games/index.js';
import { invariant } from '../invariant.js';
import type { Contestant, Directions, KnockoutDirections, TableOpening } from '../table/contest-types.js';
import { MAX_BARRED } from '../table/hosting.js';
import { stakesAt } from './knockout/levels.js';
import { handsAtTable, hasBlinds, tableOptionsOf, takesTurns } from './options.js';
import { contestTableId } from './seating.js';
import { tablesInPlay } from './standings.js';
import { roundOf } from './summary.js';
import type { ContestTiming, Entry, FullContest, RoundProgress } from './types.js';

const contestantOf = ({
  playerId,
  name,
  bot,
  chips,
  away,
  strength,
  bankMs,
  ...entry
}: Entry): Contestant => ({
  ...{ playerId, name, bot, ...programFlag(entry), chips, away },
  ...(strength && { strength }),
  ...(bankMs !== undefined && { bankMs }),
  ...(entry.hadBigBlind && { hadBigBlind: true }),
});

const isGone = ({ left, returned }: Entry) => left !== null || returned;

const entriesAt = ({ entries }: FullContest, number: number) =>
  entries.filter(({ table }) => table === number);

function knockoutDirections(contest: FullContest, number: number): KnockoutDirections | undefined {
  const table = contest.knockout?.tables.find((each) => each.number === number);
  const level = roundOf(contest);
  return (
    table && {
      level: { number: level, stakes: stakesAt(contest.options, level) },
      keep: table.keep,
      minPlayers: table.minPlayers,
      roster: entriesAt(contest, number).map((entry) => ({
        ...contestantOf(entry),
        ticket: entry.ticket ?? 0,
        isFresh: !entry.isMoving,
        draw: entry.draw ?? null,
        gone: isGone(entry),
      })),
    }
  );
}

/** `entries` are in the order of their seats. A knockout's come by lot. */
export function openingOf(contest: FullContest, number: number, entries?: Entry[]): TableOpening {
  const { code, options, rounds } = contest;
  const knockout = knockoutDirections(contest, number);
  const resolved = tableOptionsOf({ ...options, ...knockout?.level.stakes });
  invariant(resolved.ok, "a contest's options suit its tables");
  const seated = entries ?? entriesAt(contest, number).toSorted((a, b) => (a.ticket ?? 0) - (b.ticket ?? 0));
  const seats = knockout ? games[options.game].contest.tableSize : seated.length;
  const hands = knockout ? 0 : handsAtTable(options, seats);
  return {
    id: contestTableId(contest.id, rounds.length, number),
    options: {
      ...resolved.options,
      seats,
      mustPlay: true,
      ...(knockout && !hasBlinds(options.game) && { forfeits: true as const }),
    },
    contest: { code, round: roundOf(contest), number, hands, ...(knockout && { knockout: true }) },
    // The last with chips at the only table is the last in the contest.
    minPlayers: knockout?.minPlayers ?? (takesTurns(options.game) || rounds.at(-1) === 1 ? 2 : 1),
    seats: seated.map(contestantOf),
    barred: contest.barred.slice(-MAX_BARRED),
    ...(knockout && { knockout }),
  };
}

/** The open tables that do not yet follow their latest directions, and what to tell each. */
export function directionsDue(
  contest: FullContest,
  progress: RoundProgress,
  { contestWaitMs }: ContestTiming,
): { tableId: string; directions: Directions }[] {
  const { pausedAt, end } = contest;
  return tablesInPlay(contest).flatMap(({ tableId, number }) => {
    const revision = contest.revisions[number - 1] ?? 0;
    const table = progress.get(tableId);
    if (table?.closed || (table?.report?.revision ?? 0) >= revision) return [];
    const directions: Directions = {
      revision,
      paused: pausedAt !== null,
      closesAt: end ? 0 : pausedAt === null ? null : pausedAt + contestWaitMs,
      players: entriesAt(contest, number).map((entry) => {
        const { playerId, name, left } = entry;
        return { playerId, name, gone: isGone(entry), removed: left === 'removed' };
      }),
      barred: contest.barred.slice(-MAX_BARRED),
      knockout: knockoutDirections(contest, number),
    };
    return [{ tableId, directions }];
  });
}
