import type { Secret, TableEvent } from '@baize/rules';
import type { Revision } from '../documents/version.js';
import { type Audience, audienceOf } from './audience.js';
import type { Commit } from './commit.js';

export type AccountChips = [accountId: string, chips: number];

/** What a commit tells a table's watchers. */
export interface TableUpdate {
  tableId: string;
  prev: string;
  version: string;
  /** What everyone may see. */
  events: TableEvent[];
  /** The face-down cards, each for its owner alone. */
  secrets: Secret[];
  /** Balances that changed, and those of players who have just sat down. */
  chips: AccountChips[];
  /** Only when it may have changed. */
  audience: Audience | null;
  closed: boolean;
  /** The commands that it answers. Only the committing node, which knows that they are safe, has these. */
  acks: string[];
  /** Redis's time of the commit. */
  stamp: number;
}

/** A commit as it is published on its table's channel: for the watchers there, and for each node's copy of the table. */
export interface PublishedCommit {
  update: TableUpdate;
  revision: Revision;
}

const RESEATING = new Set<TableEvent['type']>([
  'sat',
  'left',
  'seatChanged',
  'host',
  'configured',
  'hostAway',
  'removed',
  'inviteReplaced',
  'relabelled',
]);

export function updateOf(commit: Commit, version: string): TableUpdate {
  const { before, table, events, secrets, transfers, opensTable } = commit;
  const isReseated = table && (opensTable || events.some(({ type }) => RESEATING.has(type)));
  const audience = isReseated ? audienceOf(table.state) : null;
  const chips = audience?.seated.map((id): AccountChips => [id, transfers.chipsOf(id)]) ?? [];
  for (const { accountId, before, chips: after } of transfers.balances)
    if (after !== before && !audience?.seated.includes(accountId)) chips.push([accountId, after]);
  const acks: string[] = [];
  for (const { command, reply } of commit.answers)
    if (reply.ok && command.origin) acks.push(command.origin.key);
  const { tableId, version: prev } = before;
  return { tableId, prev, version, events, secrets, chips, audience, closed: !table, acks, stamp: 0 };
}
