import { versionCount } from '@baize/protocol';
import { eventsFor, type TableEvent } from '@baize/rules';
import { randomId } from '../base/ids.js';
import { type Audience, audienceOf } from './audience.js';
import type { Commit } from './commit.js';

export type AccountChips = [accountId: string, chips: number];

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
  chips: AccountChips[];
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
  const chips = audience?.seated.map((id): AccountChips => [id, transfers.chipsOf(id)]) ?? [];
  for (const { accountId, before, chips: after } of transfers.balances)
    if (after !== before && !audience?.seated.includes(accountId)) chips.push([accountId, after]);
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
export interface HeardCommit {
  update: TableUpdate;
  /** The state is an amendment of this number, or whole if that is 0. */
  amendments: number;
  stateJson: string;
}

type Details = [TableUpdate['chips'], TableUpdate['secrets'], TableUpdate['audience'], closed: boolean];
type Fields = [
  tableId: string,
  prev: string,
  version: string,
  amendments: string,
  details: string,
  events: string,
  state: string,
  stamp: string,
];
const FIELD_COUNT: Fields['length'] = 8;

/**
 * JSON holds no raw tab, so one can part the fields. The commit script adds the state and the stamp. Versions stay
 * outside the JSON, whose parser would enter each in V8's table of strings.
 */
export function encodeHeard(update: TableUpdate, amendments: number): string {
  const { tableId, prev, version, chips, secrets, audience, closed, eventsJson } = update;
  const details = JSON.stringify([chips, secrets, audience, closed] satisfies Details);
  return `${tableId}\t${prev}\t${version}\t${amendments}\t${details}\t${eventsJson}`;
}

export function decodeHeard(text: string): HeardCommit[] {
  const fields = text.split('\t');
  const commits: HeardCommit[] = [];
  while (fields.length > 0) {
    const [tableId, prev, version, amendments, details, eventsJson, stateJson, stampText] = fields.splice(
      0,
      FIELD_COUNT,
    ) as Fields;
    const [chips, secrets, audience, closed] = JSON.parse(details) as Details;
    const stamp = Number(stampText);
    const update = { tableId, prev, version, eventsJson, secrets, chips, audience, closed, acks: [], stamp };
    commits.push({ update, amendments: Number(amendments), stateJson });
  }
  return commits;
}
