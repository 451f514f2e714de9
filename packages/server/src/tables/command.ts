import type { Person, TableCommand, TableOptions } from '@baize/rules';
import type { DocumentCommand } from '../documents/command.js';

interface Opening {
  type: 'open';
  options: TableOptions;
  by: Person;
  /** It passes even if the room has as many tables as it allows. */
  isFromReserve?: boolean;
}

/** One thing asked of a table. */
export type Command = (TableCommand | Opening) &
  DocumentCommand & { tableId: string; invite?: string | undefined };
