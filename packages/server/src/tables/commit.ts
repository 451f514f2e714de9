import { versionCount } from '@baize/protocol';
import { type HandRecord, isRanked, nextDeadline, type Secret, type TableEvent } from '@baize/rules';
import { randomId } from '../base/ids.js';
import { encodeTransfers } from '../ledger/entries.js';
import type { PendingTransfers } from '../ledger/pot.js';
import type { Limits } from '../base/limits.js';
import { amendmentOf, MAX_AMENDMENTS } from './amendment.js';
import { audienceOf, type Heading } from './update.js';
import { listingOf } from './listing.js';
import type { LoadedTable, StoredTable } from './stored-table.js';

/** What running the rules came to. */
export interface Change {
  /** Null if the table is to go. */
  table: StoredTable | null;
  events: TableEvent[];
  secrets: Secret[];
  posting: PendingTransfers;
  record: HandRecord | null;
  /** The room's time that the rules ran at. */
  now: number;
  commands: Plan['commands'];
}

/** What Redis is to check and store. */
export interface Plan {
  tableId: string;
  /** The checks: the table's version, the time, each command's session and id, and the balances that were read. */
  prev: string;
  now: number;
  commands: { id: string; session: string; reply: string }[];
  posting: PendingTransfers;

  /** Without a version only the replies and the deadline are stored, as for a refusal. */
  version: string | null;
  deadline: number | null;
  /** The state is sent as the amendment of this number, or else whole. */
  amendment: number | null;
  extras: Extras | null;
}

/** What few commits have. It goes to Lua as it is, so a field is left out, never null, where it doesn't apply. */
interface Extras {
  dropsAmendments?: number;
  closes?: true;
  emptiesPot?: true;
  listing?: { json: string; members: string[]; lobby: string[]; maxTables: number; maxTablesEach: number };
  hand?: { id: string; scopes: string[]; players: { id: string; outcome?: string; net?: string }[] };
}

export const extrasOf = (plan: Plan): Extras => (plan.extras ??= {});

export interface Commit {
  plan: Plan;
  texts: [state: string, pot: string, transfers: string, record: string];
  /** Null if viewers have nothing to learn. */
  news: { heading: Heading; eventsJson: string } | null;
}

const handInPlay = ({ state: { hand } }: StoredTable) => (hand && !hand.result ? hand.id : null);

const RESEATING = new Set<TableEvent['type']>(['sat', 'left', 'seatChanged', 'host', 'configured']);

function handPlanOf(record: HandRecord, posting: PendingTransfers): Extras['hand'] {
  const accounts = record.players.filter(
    ({ seat, bot, playerId }) => seat !== null && !bot && posting.exists(playerId),
  );
  return {
    id: record.id,
    scopes: [record.tableId, ...accounts.map(({ playerId }) => playerId)],
    players: accounts.map(({ playerId, outcome, payout, stake }) => ({
      id: playerId,
      outcome: outcome ?? undefined,
      net: outcome && isRanked(record) ? `${payout - stake}` : undefined,
    })),
  };
}

/** Notes in the plan how the state is sent. The audit relies on whole copies to show which hand is in play. */
function stateText(plan: Plan, { table: last, amendments }: LoadedTable, table: StoredTable | null): string {
  if (last && table && amendments < MAX_AMENDMENTS && handInPlay(last) === handInPlay(table)) {
    plan.amendment = amendments + 1;
    return amendmentOf(last, table) || '{}';
  }
  extrasOf(plan).dropsAmendments = amendments;
  return table ? JSON.stringify(table) : '';
}

/** Turns a change into what Redis is to check and store, and what viewers are to be told. */
export function commitOf(tableId: string, before: LoadedTable, change: Change, limits: Limits): Commit {
  const { table, events, posting, record, now, commands } = change;
  const moved = posting.transfers.length > 0;
  const plan: Plan = {
    tableId,
    prev: before.version,
    now,
    commands,
    posting,
    version: null,
    deadline: null,
    amendment: null,
    extras: null,
  };
  if (table) plan.deadline = nextDeadline(table.state, limits);
  else extrasOf(plan).closes = true;
  const isNew = table !== null && before.version === '';
  if (events.length === 0 && !isNew) return { plan, texts: ['', '', '', ''], news: null };

  plan.version = `${(versionCount(before.version) || 0) + 1}.${randomId(6)}`;
  const heading: Heading = { tableId, prev: plan.prev, version: plan.version };
  if (change.secrets.length > 0) heading.secrets = change.secrets;
  if (!table) heading.closed = true;
  if (record) extrasOf(plan).hand = handPlanOf(record, posting);
  if (!posting.pot && (before.pot || !table)) extrasOf(plan).emptiesPot = true;
  if (moved) heading.chips = posting.changed();
  if (table && (isNew || events.some(({ type }) => RESEATING.has(type)))) {
    const listing = listingOf(table.state);
    const { members, lobby } = listing;
    const json = JSON.stringify(listing);
    extrasOf(plan).listing = {
      json,
      members,
      lobby,
      maxTables: limits.tables,
      maxTablesEach: limits.tablesPerAccount,
    };
    heading.audience = audienceOf(table.state);
    heading.chips = {
      ...heading.chips,
      ...Object.fromEntries(heading.audience.seated.map((id) => [id, posting.chipsOf(id)])),
    };
  }

  const eventsJson = JSON.stringify(events);
  return {
    plan,
    texts: [
      stateText(plan, before, table),
      moved && posting.pot ? JSON.stringify(posting.pot) : '',
      moved ? encodeTransfers(posting.transfers) : '',
      record ? JSON.stringify(record) : '',
    ],
    news: { heading, eventsJson },
  };
}
