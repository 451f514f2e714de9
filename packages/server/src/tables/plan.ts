import { type HandRecord, isBot, isRanked, refuse, withShown } from '@baize/rules';
import { parseStored } from '../base/attempt.js';
import { commandsOf, type Limit, limitOf, type Plan, type Write } from '../documents/plan.js';
import { deadlineWrite, revisionWrites } from '../documents/version.js';
import { encodeTransfers } from '../ledger/entries.js';
import { encodePot } from '../ledger/pot.js';
import { type Notice, notice } from '../redis/bus.js';
import type { Store } from '../redis/store.js';
import type { Commit } from './commit.js';
import { listingOf, membersOf, prefixRange } from './listing.js';
import { namedScopesAt } from './named-hands.js';
import { privateScopeOf } from './private-hands.js';
import { TABLE_KEYS } from './stored-table.js';
import type { PublishedCommit } from './update.js';

const ROOM_FULL = refuse(
  'limit_reached.tables',
  'The room has as many tables as it allows. Join one of them.',
);
const AT_TOO_MANY = refuse('limit_reached.own_tables', 'You are at too many tables. Leave one first.');

function limitsOf({ before, table, answers, opensTable, surroundings: { limits } }: Commit): Limit[] {
  const members = before.table ? membersOf(before.table.state) : [];
  const newcomers = table ? membersOf(table.state).filter((id) => !members.includes(id)) : [];
  const own = newcomers.map((id) =>
    limitOf(AT_TOO_MANY, limits.tablesPerAccount - 1, 'holdings', prefixRange(id)),
  );
  const isFromReserve = answers.some(({ command }) => command.type === 'open' && command.isFromReserve);
  return opensTable && !isFromReserve ? [limitOf(ROOM_FULL, limits.tables - 1, 'versions'), ...own] : own;
}

/** Anyone can bring bots or guests to lose to them, so a hand against either counts for nobody. */
function winningsOf({ game, players }: HandRecord, counted: HandRecord['players']): Plan['winnings'] {
  const seated = players.filter(({ seat }) => seat !== null);
  // In Pontoon each plays against the house alone.
  const rivals = game === 'pontoon' || seated.length < 2 ? [] : seated;
  const earners = rivals.some(isBot) ? [] : counted.filter((player) => !isBot(player));
  if (earners.length === 0) return undefined;
  return {
    nets: earners.map(({ playerId, payout, stake }) => [playerId, `${payout - stake}`]),
    unlessGuest: rivals.map(({ playerId }) => playerId),
  };
}

/** Stores a finished hand. A contest's hands are found through the contest, and count toward no account's results. */
function addHand(plan: Plan, record: HandRecord, { before, transfers, report }: Commit): void {
  const people = record.players.filter(
    ({ seat, bot, playerId }) => !report && seat !== null && !bot && transfers.exists(playerId),
  );
  const accounts = people.map(({ playerId }) => playerId);
  const scopes = [record.tableId, ...(record.private ? accounts.map(privateScopeOf) : accounts)];
  if (before.table) scopes.push(...namedScopesAt(before.table.state));
  plan.hand = { id: record.id, scopes, accounts };
  plan.writes.push(['HSET', 'hands', record.id, JSON.stringify(record)]);
  const counted = record.private ? [] : people.filter(({ outcome }) => outcome);
  for (const { playerId, outcome } of counted)
    plan.writes.push(['HINCRBY', 'outcomes', `${playerId}:${outcome}`, '1']);
  if (isRanked(record)) plan.winnings = winningsOf(record, counted);
}

function addChips(plan: Plan, { transfers, table, record }: Commit): void {
  const { list, pot, balances, houseChange } = transfers;
  if (balances.length > 0)
    plan.balances = balances.map(({ accountId, before, chips }) =>
      chips === before ? [accountId, `${before}`] : [accountId, `${before}`, `${chips}`],
    );
  if (list.length > 0) plan.transfers = [encodeTransfers(list), houseChange];
  if (list.length > 0 || record || !table)
    plan.writes.push(pot ? ['HSET', 'pots', plan.id, encodePot(pot)] : ['HDEL', 'pots', plan.id]);
}

/** `change` is null if the commit changes nothing, as when it only holds a refusal. */
export function planOf(commit: Commit, change: PublishedCommit | null): Plan {
  const { before, table, record, report } = commit;
  const { tableId: id, version: prev } = before;
  const writes: Write[] = change ? revisionWrites(TABLE_KEYS, id, before, change.revision) : [];
  writes.push(deadlineWrite(id, commit.deadline()));
  if (report) writes.push(['HSET', 'tableReports', id, JSON.stringify(report)]);
  const plan: Plan = { id, prev, commands: commandsOf(commit.answers), writes };
  if (record) addHand(plan, record, commit);
  addChips(plan, commit);
  if (!table) plan.listing = { members: [], lobby: [] };
  else if (change?.update.audience && !table.state.contest) {
    const listing = listingOf(table.state);
    plan.listing = { json: JSON.stringify(listing), members: listing.members, lobby: listing.lobby };
    plan.limits = limitsOf(commit);
  }
  return plan;
}

/** Marks a player's cards as shown in their hand's record, unless that has expired. */
export async function addShownCards(
  store: Store,
  plan: Plan,
  { handId, playerId }: NonNullable<Commit['shown']>,
): Promise<void> {
  const json = await store.read((redis, keys) => redis.hget(keys.hands, handId));
  const record = parseStored<HandRecord>(json, ({ players }) => Array.isArray(players));
  if (!json || !record) return;
  plan.unchanged = ['hands', handId, json];
  plan.writes.push(['HSET', 'hands', handId, JSON.stringify(withShown(record, playerId))]);
}

/** The table's nodes get the commit. A player's other tabs and tables may be elsewhere, and get just the balance. */
export function noticesOf({ transfers }: Commit, { update, revision }: PublishedCommit): Notice[] {
  const { tableId } = update;
  const changed = transfers.balances.filter(({ before, chips }) => chips !== before);
  return [
    notice(`table:${tableId}`, 'commit', { update: { ...update, acks: [] }, revision }),
    ...changed.map(({ accountId, chips }) =>
      notice(`account:${accountId}`, 'balance', { accountId, chips, tableId }),
    ),
  ];
}
