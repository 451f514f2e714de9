import { randomInt } from 'node:crypto';
import type { Reply } from '@baize/protocol';
import {
  type ContestCommand,
  type ContestContext,
  type ContestOptions,
  type FullContest,
  openContest,
  type Person,
  refuse,
  stepContest,
  type TableOpening,
} from '@baize/rules';
import { randomId } from '../base/ids.js';
import type { Limits } from '../base/limits.js';
import { type Answer, answerSome, type DocumentCommand, OK } from '../documents/command.js';
import { type LoadedContest, NO_SUCH_CONTEST } from './stored-contest.js';

/** One thing asked of a contest. `drop` is for results that are too old to keep. */
export type Command = (
  | ContestCommand
  | {
      type: 'open';
      options: ContestOptions;
      by: Person;
      hostedByStaff: boolean;
      follows?: string | undefined;
      seriesNumber?: number | undefined;
    }
  | { type: 'drop' }
) &
  DocumentCommand & {
    code: string;
    /** An entry for the staff log, which is stored with the command if that changes anything. */
    staffLog?: string | undefined;
  };

/** All that some commands do to one contest. Redis stores the whole of it, or nothing. */
export interface Commit {
  before: LoadedContest;
  /** The contest afterwards. Null if it is to go. */
  state: FullContest | null;
  openings: TableOpening[];
  answers: Answer<Command>[];
  staffLog: string[];
  /** What it adds to the season. */
  points: [accountId: string, points: string][];
  now: number;
  limits: Limits;
}

function runCommand(commit: Commit, command: Command, context: ContestContext): Reply {
  if (command.type === 'open') {
    if (commit.state) return refuse('unavailable.contest_code', 'The contest could not be made. Try again.');
    const { code, options, by, hostedByStaff, follows, seriesNumber } = command;
    commit.state = openContest(
      { id: randomId(12), code, hostedByStaff, follows, seriesNumber },
      options,
      by,
      context,
    );
    if (command.staffLog) commit.staffLog.push(command.staffLog);
    return { ok: true, contest: code } as Reply;
  }
  if (!commit.state) return NO_SUCH_CONTEST;
  if (command.type === 'drop') {
    if (commit.state.status === 'finished') commit.state = null;
    return OK;
  }
  const step = stepContest(commit.state, command, context);
  if (!step.ok) return step;
  if (command.staffLog && step.state !== commit.state) commit.staffLog.push(command.staffLog);
  commit.state = step.state;
  commit.openings = step.openings;
  return OK;
}

/** Runs as many of the commands as can share a commit. */
export function runCommands(before: LoadedContest, commands: Command[], now: number, limits: Limits): Commit {
  const commit: Commit = {
    before,
    state: before.state,
    openings: [],
    answers: [],
    staffLog: [],
    points: [],
    now,
    limits,
  };
  const context: ContestContext = {
    now,
    isoTime: () => new Date().toISOString(),
    timing: limits,
    progress: before.progress,
    randomBelow: (bound) => randomInt(bound),
  };
  commit.answers = answerSome(
    commands,
    (command) => runCommand(commit, command, context),
    // A limit is blamed on a commit's last command.
    ({ type }) => type === 'open' || commit.openings.length > 0,
  );
  return commit;
}
