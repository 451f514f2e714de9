import type { Reply } from '@baize/protocol';

/** One thing asked of a table or a contest: a client's message, or something that the server asks itself. */
export interface DocumentCommand {
  type: string;
  /** Absent for what the server asks itself. `key` is `ACCOUNT:COMMAND_ID`, which takes effect once. */
  origin?: { key: string; session: string };
}

export interface Answer<Command extends DocumentCommand = DocumentCommand> {
  command: Command;
  reply: Reply;
}

export const OK: Reply = { ok: true };

/**
 * Runs the first command, and as many after it as can share its commit, as when a whole table gets ready or a whole
 * class enters at once. `endsCommit` is asked after each has run.
 */
export function answerSome<Command extends DocumentCommand>(
  commands: Command[],
  run: (command: Command) => Reply,
  endsCommit: (command: Command) => boolean,
): Answer<Command>[] {
  const answers: Answer<Command>[] = [];
  for (const command of commands) {
    const key = command.origin?.key;
    // Redis can tell a repeat only from an earlier commit.
    if (key && answers.some((earlier) => earlier.command.origin?.key === key)) break;
    answers.push({ command, reply: run(command) });
    if (endsCommit(command)) break;
  }
  return answers;
}
