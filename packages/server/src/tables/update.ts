import type { Secret, TableEvent, FullTable } from '@baize/rules';
import { seatedAccounts } from './stored-table.js';

/** What a node must know of a table to serve those who watch it. */
export interface Audience {
  seated: string[];
  host: string | null;
  barred: string[];
  spectators: boolean;
  chat: boolean;
}

export const audienceOf = (state: FullTable): Audience => ({
  seated: seatedAccounts(state),
  host: state.host?.playerId ?? null,
  barred: state.barred,
  spectators: state.options.spectators,
  chat: state.options.chat,
});

export interface Heading {
  tableId: string;
  prev: string;
  version: string;
  /** Balances that changed, and those of players who have just sat down. */
  chips?: Record<string, number>;
  secrets?: Secret[];
  /** Only when it may have changed. */
  audience?: Audience;
  closed?: true;
}

/** All that one commit causes. The public events stay JSON, which nodes pass on without parsing. */
export interface TableUpdate {
  heading: Heading;
  eventsJson: string;
  /** The same, where the committing node still has them. */
  events?: TableEvent[];
  stamp: number;
  /** The commands that it answers. Only the committing node, which knows that they are safe, has these. */
  acks?: string[];
}

/** JSON holds no raw tab, so one can part the fields. The commit script puts the stamp in front. */
export const sealEnvelope = (heading: Heading, eventsJson: string): string =>
  `${JSON.stringify(heading)}\t${eventsJson}`;

export function openEnvelope(line: string): TableUpdate {
  const [stamp, heading = '', eventsJson = ''] = line.split('\t');
  return { stamp: Number(stamp), heading: JSON.parse(heading) as Heading, eventsJson };
}
