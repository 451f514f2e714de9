import type { Failure, Reply } from '@baize/protocol';
import type { Person, TableCommand, TableOptions } from '@baize/rules';

export type Command = TableCommand | { type: 'open'; options: TableOptions; by: Person };

/** One thing asked of a table. */
export interface Job {
  order: Command;
  /** Absent for what the server asks itself. `id` is `ACCOUNT:COMMAND`. */
  origin?: { id: string; session: string; invite?: string | undefined };
  /** Set once Redis has turned the job down for a limit, so that this becomes its stored reply. */
  refusal?: Failure;
  /** `announced`: this node's watchers have been sent an update that acknowledges the job. */
  done(reply: Reply, announced: boolean): void;
}
