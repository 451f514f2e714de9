import { programFlag } from '../bot-mark.js';
import { type Refusal, refuse } from '../refusal.js';
import type { TableOpening } from '../table/contest-types.js';
import type { Person } from '../table/types.js';
import { FINISHED } from './admission.js';
import { addBot, dismiss, enter, remove, rename, withdraw } from './entering.js';
import { end, pause, replaceNext, start } from './hosting.js';
import { advanceKnockout, closeLevel, takeIn } from './knockout/flow.js';
import { endUnlessAwaited } from './knockout/last-call.js';
import { admitLatecomers, canPlay } from './late-stack.js';
import type { ContestOptions } from './options.js';
import { closeRound, openRound } from './rounds.js';
import { currentTableIds, liveEntries } from './standings.js';
import type { ContestCommand, ContestContext, ContestEnd, ContestTiming, FullContest } from './types.js';

/** All that one command did. If nothing changed, `state` is the very object that was given. */
export interface ContestStep {
  ok: true;
  /** Null if the contest is to go, having been ended or having expired before its start. */
  state: FullContest | null;
  /** The tables of a round that has just begun. They must be stored together with the state. */
  openings: TableOpening[];
}

export const openContest = (
  {
    id,
    code,
    hostedByStaff = false,
    follows,
    seriesNumber,
  }: Pick<FullContest, 'id' | 'code' | 'follows' | 'seriesNumber'> & { hostedByStaff?: boolean },
  options: ContestOptions,
  host: Person,
  context: ContestContext,
): FullContest => ({
  id,
  code,
  options,
  host: { playerId: host.playerId, name: host.name, ...programFlag(host) },
  hostedByStaff,
  status: 'waiting',
  createdAt: context.isoTime(),
  finishedAt: null,
  entries: [],
  barred: [],
  rounds: [],
  revisions: [],
  expiresAt: context.now + context.timing.contestWaitMs,
  pausedAt: null,
  endsAt: null,
  nextRoundAt: null,
  end: null,
  nextCode: null,
  ...(follows && { follows, seriesNumber: seriesNumber ?? 2 }),
});

function obey(contest: FullContest, command: ContestCommand, now: number): FullContest | Refusal {
  if (command.type === 'tick') return contest;
  if (command.type === 'enter') return enter(contest, command.by, command);
  if (command.type === 'withdraw') return withdraw(contest, command.by);
  if (command.type === 'rename') return rename(contest, command.by);
  if (command.type === 'retitle') return { ...contest, options: { ...contest.options, name: command.name } };
  if (command.type === 'forgetNext') return replaceNext(contest, command.nextCode, null);

  if (command.by && command.by.playerId !== contest.host.playerId)
    return refuse('not_host.contest', 'Only the host can do that.');
  if (command.type === 'announceNext')
    return replaceNext(contest, command.replaces ?? null, command.nextCode);
  if (command.type === 'end') return end(contest, 'host');
  if (contest.status === 'finished') return FINISHED;
  switch (command.type) {
    case 'start':
      return start(contest, now);
    case 'pause':
      return pause(contest, command.paused, now);
    case 'addBot':
      return addBot(contest, command);
    case 'dismiss':
      return dismiss(contest, command.playerIds);
    case 'remove':
      return remove(contest, command.playerId);
  }
}

/** When the contest ends if nothing else happens, and why. */
function timeOut(contest: FullContest, { contestWaitMs }: ContestTiming): [at: number, ContestEnd] {
  if (contest.status === 'waiting') return [contest.expiresAt, 'abandoned'];
  if (contest.pausedAt !== null) return [contest.pausedAt + contestWaitMs, 'abandoned'];
  return [contest.endsAt ?? Infinity, 'time'];
}

const finish = (contest: FullContest, context: ContestContext): FullContest => ({
  ...contest,
  ...{ pausedAt: null, endsAt: null, nextRoundAt: null, revisions: [] },
  status: 'finished',
  finishedAt: context.isoTime(),
});

/** Does all that follows from the time and from the tables' progress. */
function advance(before: FullContest, context: ContestContext): ContestStep {
  const { now, timing, progress } = context;
  const settled = (state: FullContest | null): ContestStep => ({ ok: true, state, openings: [] });
  let contest = before;
  if (contest.status === 'finished') return settled(contest);

  const tableIds = currentTableIds(contest);
  if (
    !contest.knockout &&
    tableIds.length > 0 &&
    tableIds.every((tableId) => progress.get(tableId)?.closed)
  ) {
    const nextRoundAt = (contest.pausedAt ?? now) + timing.contestBreakMs;
    contest = { ...closeRound(contest, progress), nextRoundAt };
    if (contest.rounds.length === contest.options.rounds) contest = end(contest, 'rounds');
  }
  const [timeOutAt, reason] = timeOut(contest, timing);
  if (timeOutAt <= now) contest = end(contest, reason);
  if (contest.status === 'waiting') return settled(contest.end ? null : contest);
  const entries = liveEntries(contest, progress);
  if (entries.filter(canPlay).length < 2) contest = endUnlessAwaited(contest, entries, now);
  else if (contest.lastCallAt) contest = { ...contest, lastCallAt: null };

  if (contest.knockout) {
    if (!contest.end) return { ok: true, ...advanceKnockout(contest, context) };
    return settled(tableIds.length > 0 ? contest : finish(closeLevel(contest, context), context));
  }
  if (contest.nextRoundAt === null) return settled(contest);
  if (contest.end) return settled(finish(admitLatecomers(contest), context));
  if (contest.pausedAt !== null || contest.nextRoundAt > now) return settled(contest);
  return { ok: true, ...openRound(contest, context) };
}

/** Applies a command, and then all that follows from it. The given state is left as it was. */
export function stepContest(
  before: FullContest,
  command: ContestCommand,
  context: ContestContext,
): ContestStep | Refusal {
  const obeyed = obey(takeIn(before, context), command, context.now);
  return 'ok' in obeyed ? obeyed : advance(obeyed, context);
}

/** When the contest next needs a `tick`, unless one of its tables closes first. */
export function contestDeadline(contest: FullContest, timing: ContestTiming): number {
  if (contest.end) return Infinity;
  const running = contest.pausedAt === null ? [contest.nextRoundAt, contest.lastCallAt] : [];
  return Math.min(timeOut(contest, timing)[0], ...running.map((time) => time ?? Infinity));
}
