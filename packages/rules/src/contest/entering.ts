import { programFlag } from '../bot-mark.js';
import { itemAt } from '../invariant.js';
import { distinctName } from '../names.js';
import { type Refusal, refuse } from '../refusal.js';
import { NO_TURNS } from '../table/contest-tally.js';
import { STONES } from '../table/hosting.js';
import type { Person } from '../table/types.js';
import { FINISHED, isStillIn, refusalToAddBot, refusalToEnter } from './admission.js';
import { CONTEST_MAX } from './bounds.js';
import { withNewStack } from './standings.js';
import { roundOf, stageOf } from './summary.js';
import type { Applicant, ContestCommand, Departure, Entry, FullContest } from './types.js';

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

function addEntry(contest: FullContest, person: Person, kind: Pick<Entry, 'bot' | 'strength'>): FullContest {
  const finishedRounds = roundOf(contest) - Number(contest.revisions.length > 0);
  const entry: Entry = {
    playerId: person.playerId,
    name: nameAmong(contest, person),
    ...kind,
    ...programFlag(person),
    chips: contest.options.stack,
    away: false,
    stacks: Array.from({ length: finishedRounds }, () => null),
    outInRound: null,
    left: null,
    returned: false,
    turns: NO_TURNS,
    table: null,
  };
  return { ...contest, entries: [...contest.entries, entry] };
}

/** A knockout's new stack is theirs as soon as their last table has let go of the old one. */
function comeBack(contest: FullContest, entry: Entry): FullContest {
  if (!contest.knockout) return changeEntry(contest, entry, { left: null, returned: true });
  const back = entry.table === null ? withNewStack(entry, contest.options.stack) : { returned: true };
  return changeEntry(contest, entry, { ...back, left: null, reentries: (entry.reentries ?? 0) + 1 });
}

export function enter(contest: FullContest, person: Person, applicant: Applicant): FullContest | Refusal {
  const me = entryOf(contest, person.playerId) ?? null;
  if (me && person.program && !me.program && contest.status !== 'finished') {
    // A program takes over its owner's place, which then earns no season points.
    const marked = changeEntry(contest, me, { name: nameAmong(contest, person), program: true });
    return enter(marked, person, applicant);
  }
  if (isStillIn(contest, me)) return contest;
  const removed = contest.barred.includes(person.playerId);
  return (
    refusalToEnter({ ...stageOf(contest), me, removed }, applicant) ??
    (me ? comeBack(contest, me) : addEntry(contest, person, { bot: false }))
  );
}

/** With `bots`, adds one only if the contest has fewer bots than that. */
export function addBot(
  contest: FullContest,
  { bots = Infinity, strength }: Extract<ContestCommand, { type: 'addBot' }>,
): FullContest | Refusal {
  const stage = stageOf(contest);
  if (stage.bots >= bots) return contest;
  const refusal = refusalToAddBot(stage);
  if (refusal) return refusal;
  for (let index = 0; ; index++) {
    const lap = Math.floor(index / STONES.length);
    const name = itemAt(STONES, index % STONES.length) + (lap > 0 ? ` ${lap + 1}` : '');
    const playerId = `bot:${name}`;
    if (!entryOf(contest, playerId))
      return addEntry(contest, { playerId, name }, { bot: true, ...(strength && { strength }) });
  }
}

/** Before the start there is nothing to show for an entrant, so their line goes. */
const depart = (contest: FullContest, entry: Entry, left: Departure): FullContest =>
  contest.status === 'waiting'
    ? { ...contest, entries: contest.entries.filter((other) => other !== entry) }
    : changeEntry(contest, entry, { left });

export function withdraw(contest: FullContest, { playerId }: Person): FullContest | Refusal {
  const entry = entryOf(contest, playerId);
  // Someone who has been knocked out keeps their place.
  if (!entry || !isStillIn(contest, entry)) return contest;
  return contest.status === 'finished' ? FINISHED : depart(contest, entry, 'withdrew');
}

export function remove(contest: FullContest, playerId: string): FullContest | Refusal {
  const entry = entryOf(contest, playerId);
  if (!entry) return refuse('no_such_player.contest', 'That player is not in this contest.');
  if (entry.left === 'removed') return contest;
  if (playerId === contest.host.playerId)
    return refuse('no_such_player.withdraw', 'To go yourself, withdraw.');
  const without = depart(contest, entry, 'removed');
  if (entry.bot) return without;
  // Every table is told, so that they cannot go on talking at another.
  return redirect({ ...without, barred: [...contest.barred, playerId].slice(-CONTEST_MAX.entrants) });
}

/** Before the start, takes out those who no longer belong to the contest's class. They may enter again if they rejoin it. */
export function dismiss(contest: FullContest, playerIds: string[]): FullContest {
  const entries = contest.entries.filter(({ playerId }) => !playerIds.includes(playerId));
  const isChange = contest.status === 'waiting' && entries.length < contest.entries.length;
  return isChange ? { ...contest, entries } : contest;
}

export function rename(contest: FullContest, { playerId, name }: Person): FullContest {
  const entry = entryOf(contest, playerId);
  const renamed = entry
    ? changeEntry(contest, entry, { name: nameAmong(contest, { playerId, name }) })
    : contest;
  return playerId === contest.host.playerId ? { ...renamed, host: { ...contest.host, name } } : renamed;
}

/** Gives every table of the round new directions. */
export const redirect = (contest: FullContest): FullContest => ({
  ...contest,
  revisions: contest.revisions.map((revision) => revision + 1),
});
