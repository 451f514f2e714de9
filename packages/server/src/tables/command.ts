import type { Person, TableCommand, TableOptions } from '@baize/rules';

interface Opening {
  type: 'open';
  options: TableOptions;
  by: Person;
  /** It passes even if the room has as many tables as it allows. */
  isFromReserve?: boolean;
}

/** One thing asked of a table: a client's message with who sent it, or something that the server asks itself. */
export type Command = (TableCommand | Opening) & {
  tableId: string;
  invite?: string | undefined;
  /** Absent for what the server asks itself. `key` is `ACCOUNT:COMMAND_ID`, which takes effect once. */
  origin?: { key: string; session: string };
};
