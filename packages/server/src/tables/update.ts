import { versionCount } from '@baize/protocol';
import { eventsFor, type TableEvent } from '@baize/rules';
import { randomId } from '../base/ids.js';
import type { PotRecord } from '../ledger/pot.js';
import { type Audience, audienceOf } from './audience.js';
import type { Commit } from './commit.js';

/** What a commit tells a table's watchers. */
export interface TableUpdate {
  tableId: string;
  prev: string;
  version: string;
  /** The public events. They stay JSON, which nodes pass on without parsing. */
  eventsJson: string;
  /** For each face-down card, its event as it stands in `eventsJson` and as its owner gets it. */
  secrets: { playerId: string; publicJson: string; ownJson: string }[];
  /** Balances that changed, and those of players who have just sat down. */
  chips: Record<string, number> | null;
  /** Only when it may have changed. */
  audience: Audience | null;
  closed: boolean;
  /** The commands that it answers. Only the committing node, which knows that they are safe, has these. */
  acks: string[];
  /** Redis's time of the commit. */
  stamp: number;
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

/** Null if the commit changes nothing, as when it only holds a refusal. */
export function updateOf(commit: Commit): TableUpdate | null {
  const { before, table, events, transfers, opensTable } = commit;
  if (events.length === 0 && !opensTable) return null;
  const isReseated = table && (opensTable || events.some(({ type }) => RESEATING.has(type)));
  const audience = isReseated ? audienceOf(table.state) : null;
  let chips = transfers.list.length > 0 ? transfers.changed() : null;
  for (const id of audience?.seated ?? []) (chips ??= {})[id] = transfers.chipsOf(id);
  const acks: string[] = [];
  for (const { command, reply } of commit.answers)
    if (reply.ok && command.origin) acks.push(command.origin.key);
  return {
    tableId: before.tableId,
    prev: before.version,
    version: `${(versionCount(before.version) || 0) + 1}.${randomId(6)}`,
    eventsJson: JSON.stringify(events),
    secrets: commit.secrets.map((secret) => ({
      playerId: secret.playerId,
      publicJson: JSON.stringify(events[secret.eventIndex]),
      ownJson: JSON.stringify(eventsFor(events, [secret], secret.playerId)[secret.eventIndex]),
    })),
    chips,
    audience,
    closed: !table,
    acks,
    stamp: 0,
  };
}

/** A commit as the other nodes that serve its table hear it, with what they need to keep their copy up to date. */
export interface HeardCommit extends TableUpdate {
  /** The state is an amendment of this number, or whole if that is 0. */
  amendments: number;
  stateJson: string;
  pot: PotRecord | null;
}

/** JSON holds no raw tab, so one can part the fields. The commit script adds the state and the stamp. */
export function encodeHeard(update: TableUpdate, amendments: number, pot: PotRecord | null): string {
  const { tableId, prev, version, secrets, chips, audience, closed, eventsJson } = update;
  return `${JSON.stringify({ tableId, prev, version, secrets, chips, audience, closed, amendments, pot })}\t${eventsJson}`;
}

export function decodeHeard(text: string): HeardCommit {
  const [fields = '', eventsJson = '', stateJson = '', stamp] = text.split('\t');
  return Object.assign(JSON.parse(fields) as HeardCommit, {
    eventsJson,
    stateJson,
    stamp: Number(stamp),
    acks: [],
  });
}
