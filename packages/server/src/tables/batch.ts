import { type HandRecord, isBot, isRanked, refuse } from '@baize/rules';
import { encodeTransfers } from '../ledger/entries.js';
import { encodePot } from '../ledger/pot.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import { amendmentOf } from './amendment.js';
import { type Commit, OK } from './commit.js';
import { listingOf } from './listing.js';
import { deadlineIdOf } from './report.js';
import { privateScopeOf } from './private-hands.js';
import { encodeHeard, type TableUpdate } from './update.js';

const COMMIT = loadScript('commit');
const limitReached = (message: string) => JSON.stringify(refuse('limit_reached', message));
const REFUSALS = {
  roomFull: limitReached('The room has as many tables as it allows. Join one of them.'),
  tooManyTables: limitReached('You are at too many tables. Leave one first.'),
};

/**
 * A stored commit's stamp. Otherwise nothing was stored, because what the rules read was out of date, or because Redis
 * has its own answer to one of the commands: an earlier reply, a limit, or none if the session is over.
 */
export type Outcome = number | 'stale' | [commandIndex: number, reply?: string];

/** A contest's hands are found through the contest, and count toward no account's results. */
function historyOf(record: HandRecord, { transfers, report }: Commit) {
  const accounts = record.players.filter(
    ({ seat, bot, playerId }) => !report && seat !== null && !bot && transfers.exists(playerId),
  );
  return {
    id: record.id,
    scopes: [
      record.tableId,
      ...accounts.map(({ playerId }) => (record.private ? privateScopeOf(playerId) : playerId)),
    ],
    players: accounts.map(({ playerId, name, outcome, payout, stake }) => ({
      id: playerId,
      outcome: outcome && !record.private ? outcome : undefined,
      net:
        outcome && !record.private && isRanked(record) && !isBot({ name }) ? `${payout - stake}` : undefined,
    })),
  };
}

/** What few commits have. It goes to Lua as it is, so a field is left out, never null, where it doesn't apply. */
function extrasOf(commit: Commit, update: TableUpdate | null): object | false {
  const { before, table, amendments, record, report, world } = commit;
  if (table && (!update || (!(update.audience ?? record ?? report) && amendments > 0))) return false;
  const contest = before.table?.state.contest;
  const isSomeoneOut = report?.seats.some(({ chips }) => chips === 0);
  const isFromReserve = commit.answers.some(
    ({ command }) => command.type === 'open' && command.isFromReserve,
  );
  const listing = table && update?.audience && !contest ? listingOf(table.state) : undefined;
  return {
    dropsAmendments: amendments > 0 ? 0 : before.amendments,
    closes: !table,
    hand: record ? historyOf(record, commit) : undefined,
    report: report ? JSON.stringify(report) : undefined,
    wakes: contest && (!table || isSomeoneOut) ? deadlineIdOf(contest.code) : undefined,
    listing: listing && {
      json: JSON.stringify(listing),
      members: listing.members,
      lobby: listing.lobby,
      maxTables: isFromReserve ? undefined : world.limits.tables,
      maxTablesEach: world.limits.tablesPerAccount,
      refusals: REFUSALS,
    },
  };
}

/** V8 joins a text's pieces when it is first read. That costs least at once, while they are in the processor's cache. */
const flattened = (text: string): string => (text.charCodeAt(0), text);

function stateTextOf({ before, table, amendments }: Commit): string {
  if (amendments > 0) return flattened(amendmentOf(before.table, table) || '{}');
  return table ? JSON.stringify(table) : '';
}

/** Empty if the pot stays as it is, and `null` if it is to go. */
function potTextOf({ transfers: { pot, list }, table, record }: Commit): string {
  if (list.length === 0 && !record && table) return '';
  return pot ? encodePot(pot) : 'null';
}

/**
 * Commits, each at another table, as redis/scripts/commit.lua reads them: a list for each field, since Lua is slow to
 * build many small tables. It is slow to print numbers too, so those that it only hands to Redis are text.
 */
export class Batch {
  /** An item for each commit, with `false` where it has none. */
  readonly tableIds: string[] = [];
  readonly prevs: string[] = [];
  readonly versions: (string | false)[] = [];
  readonly deadlines: (string | false)[] = [];
  readonly amendments: (string | false)[] = [];
  readonly houseChanges: (number | false)[] = [];
  readonly extras: (object | false)[] = [];
  /** Whether this node is among the subscribers of the table's channel. */
  readonly isSubscribed: boolean[] = [];
  /** How far each commit's items reach in the lists below. */
  readonly lastCommands: number[] = [];
  readonly lastAccounts: number[] = [];

  /** Empty for a command of the server's own. */
  readonly commandKeys: string[] = [];
  readonly sessions: string[] = [];
  /** `false` for a plain `{ok: true}`. */
  readonly replies: (string | false)[] = [];

  readonly accounts: string[] = [];
  readonly chipsBefore: string[] = [];
  readonly chipsAfter: (string | false)[] = [];

  /** Five for each commit, which Lua passes on without reading. */
  readonly #texts: string[] = [];

  /** `now` is the time that the rules were given. */
  constructor(readonly now: number) {}

  /** If this throws, as it may for a broken table, the batch is as it was. */
  add(commit: Commit, update: TableUpdate | null, isSubscribed: boolean): void {
    const { before, amendments, transfers, record } = commit;
    const deadline = commit.deadline();
    const extras = extrasOf(commit, update);
    this.#texts.push(
      update ? stateTextOf(commit) : '',
      potTextOf(commit),
      transfers.list.length > 0 ? encodeTransfers(transfers.list) : '',
      record ? JSON.stringify(record) : '',
      update && before.subscribers > Number(isSubscribed) ? encodeHeard(update, amendments) : '',
    );
    for (const { command, reply } of commit.answers) {
      this.commandKeys.push(command.origin?.key ?? '');
      this.sessions.push(command.origin?.session ?? '');
      this.replies.push(reply !== OK && JSON.stringify(reply));
    }
    for (const balance of transfers.balances) {
      this.accounts.push(balance.accountId);
      this.chipsBefore.push(`${balance.before}`);
      this.chipsAfter.push(balance.chips !== balance.before && `${balance.chips}`);
    }
    this.tableIds.push(before.tableId);
    this.prevs.push(before.version);
    this.versions.push(update?.version ?? false);
    this.deadlines.push(deadline !== null && `${deadline}`);
    this.amendments.push(amendments > 0 && `${before.tableId}:${amendments}`);
    this.houseChanges.push(transfers.houseChange !== 0 && transfers.houseChange);
    this.extras.push(extras);
    this.isSubscribed.push(isSubscribed);
    this.lastCommands.push(this.commandKeys.length);
    this.lastAccounts.push(this.accounts.length);
  }

  send(store: Store, nodeId: string): Promise<[roomMs: number, ...outcomes: Outcome[]]> {
    return store.write(COMMIT, [nodeId, JSON.stringify(this)].concat(this.#texts));
  }
}
