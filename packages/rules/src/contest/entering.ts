import { itemAt } from '../invariant.js';
import { distinctName, foldSpelling } from '../names.js';
import { type Refusal, refuse } from '../refusal.js';
import { STONES } from '../table/hosting.js';
import type { Person } from '../table/types.js';
import { CONTEST_MAX } from './options.js';
import type { ContestCommand, Departure, Entry, FullContest } from './types.js';

export const FINISHED = refuse('contest_closed', 'This contest has finished.');
const FULL = refuse('contest_full', `This contest is full: it takes ${CONTEST_MAX.entrants} entrants.`);

const entryOf = ({ entries }: FullContest, playerId: string) =>
  entries.find((entry) => entry.playerId === playerId);

const nameAmong = ({ entries }: FullContest, { playerId, name }: Person) =>
  distinctName(
    name,
    entries.flatMap((entry) => (entry.playerId === playerId ? [] : entry.name)),
  );

/** The entry's table, if it has one, is told. */
function changeEntry(contest: FullContest, entry: Entry, change: Partial<Entry>): FullContest {
  return {
    ...contest,
    entries: contest.entries.map((other) => (other === entry ? { ...entry, ...change } : other)),
    revisions: contest.revisions.map((revision, index) => revision + Number(index + 1 === entry.table)),
  };
}

function refusalOfLatecomer({ status, end, rounds, options }: FullContest): Refusal | null {
  if (status === 'finished') return FINISHED;
  if (end) return refuse('contest_closed', 'This contest is playing its last hands.');
  if (rounds.length < options.rounds) return null;
  return refuse('contest_closed', 'The last round has begun, so it is too late to enter.');
}

export const refusalOfNewcomer = (contest: FullContest): Refusal | null =>
  refusalOfLatecomer(contest) ?? (contest.entries.length >= CONTEST_MAX.entrants ? FULL : null);

function addEntry(contest: FullContest, { playerId, name }: Person, bot: boolean): FullContest | Refusal {
  const finishedRounds = contest.rounds.length - Number(contest.revisions.length > 0);
  const entry: Entry = {
    playerId,
    name: nameAmong(contest, { playerId, name }),
    bot,
    chips: contest.options.stack,
    away: false,
    stacks: Array.from({ length: finishedRounds }, () => null),
    outInRound: null,
    left: null,
    returned: false,
    table: null,
  };
  return refusalOfNewcomer(contest) ?? { ...contest, entries: [...contest.entries, entry] };
}

export function enter(
  contest: FullContest,
  { by: person, guest, class: ownClass = '' }: Extract<ContestCommand, { type: 'enter' }>,
): FullContest | Refusal {
  const entry = entryOf(contest, person.playerId);
  if (entry?.left === 'removed' || contest.barred.includes(person.playerId))
    return refuse('barred', 'The host has removed you from this contest.');
  if (entry && !entry.left) return contest;
  if (entry) {
    const back = { left: null, returned: true, everReturned: true } as const;
    return refusalOfLatecomer(contest) ?? changeEntry(contest, entry, back);
  }
  const { class: onlyClass } = contest.options;
  if (onlyClass && foldSpelling(onlyClass) !== foldSpelling(ownClass))
    return refuse(
      'members_only',
      `This contest is for the class ${onlyClass} alone. Log in with your card to enter.`,
    );
  if (guest && !contest.options.guests)
    return refuse('members_only', 'This contest is not open to guests. Log in or register to enter.');
  return addEntry(contest, person, false);
}

export function addBot(contest: FullContest): FullContest | Refusal {
  for (let index = 0; index < CONTEST_MAX.bots; index++) {
    const lap = Math.floor(index / STONES.length);
    const name = itemAt(STONES, index % STONES.length) + (lap > 0 ? ` ${lap + 1}` : '');
    const playerId = `bot:${name}`;
    if (!entryOf(contest, playerId)) return addEntry(contest, { playerId, name }, true);
  }
  return refuse('contest_full', `A contest takes ${CONTEST_MAX.bots} bots at most.`);
}

/** Before the start there is nothing to show for an entrant, so their line goes. */
const depart = (contest: FullContest, entry: Entry, left: Departure): FullContest =>
  contest.status === 'waiting'
    ? { ...contest, entries: contest.entries.filter((other) => other !== entry) }
    : changeEntry(contest, entry, { left });

export function withdraw(contest: FullContest, { playerId }: Person): FullContest | Refusal {
  const entry = entryOf(contest, playerId);
  if (!entry || entry.left) return contest;
  return contest.status === 'finished' ? FINISHED : depart(contest, entry, 'withdrew');
}

export function remove(contest: FullContest, playerId: string): FullContest | Refusal {
  const entry = entryOf(contest, playerId);
  if (!entry) return refuse('no_such_player', 'That player is not in this contest.');
  if (entry.left === 'removed') return contest;
  if (playerId === contest.host.playerId) return refuse('no_such_player', 'To go yourself, withdraw.');
  const without = depart(contest, entry, 'removed');
  if (entry.bot) return without;
  // Every table is told, so that they cannot go on talking at another.
  return redirect({ ...without, barred: [...contest.barred, playerId].slice(-CONTEST_MAX.entrants) });
}

export function rename(contest: FullContest, { playerId, name }: Person): FullContest {
  const entry = entryOf(contest, playerId);
  const renamed = entry
    ? changeEntry(contest, entry, { name: nameAmong(contest, { playerId, name }) })
    : contest;
  return playerId === contest.host.playerId ? { ...renamed, host: { playerId, name } } : renamed;
}

/** Gives every table of the round new directions. */
export const redirect = (contest: FullContest): FullContest => ({
  ...contest,
  revisions: contest.revisions.map((revision) => revision + 1),
});
