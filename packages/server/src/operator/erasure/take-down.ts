// Replacing names wherever others have seen them. Each step is safe to repeat, so an action that was cut short is
// finished by doing it again.
import { type FullContest, games, type HandRecord, type Person, tableIdsOfRound } from '@baize/rules';
import { loadContest, noContest } from '../../contests/stored-contest.js';
import type { Store } from '../../redis/store.js';
import { tableIdsOf } from '../../tables/listing.js';
import { namedScopeOf } from '../../tables/named-hands.js';
import { contestCodesOf } from '../../tables/open-contests.js';
import { privateScopeOf } from '../../tables/private-hands.js';
import { type StoredCommand, storeCommands } from '../../tables/stored-commands.js';
import { relabelHands } from './relabel-hands.js';
import { readListings } from '../staff/tables.js';

async function contestsOf(store: Store, accountId: string): Promise<FullContest[]> {
  const codes = await contestCodesOf(store, accountId);
  const loaded = await Promise.all(codes.map((code) => loadContest(store, noContest(code))));
  return loaded.flatMap(({ state }) => state ?? []);
}

const tablesOf = (contest: FullContest) =>
  contest.rounds.flatMap((_, index) => tableIdsOfRound(contest, index + 1));

async function stillOpen(store: Store, tableIds: string[]): Promise<string[]> {
  if (tableIds.length === 0) return [];
  const versions = await store.read((redis, keys) => redis.hmget(keys.versions, ...tableIds));
  return [...new Set(tableIds.filter((_, index) => versions[index]))];
}

/** Shows a person under another name: at tables, in contests and in finished hands. */
export async function replaceName(store: Store, player: Person): Promise<void> {
  const { playerId, name } = player;
  const renamed = (record: HandRecord) => ({
    ...record,
    players: record.players.map((each) => (each.playerId === playerId ? { ...each, name } : each)),
  });
  const contests = await contestsOf(store, playerId);
  const contestTables = contests.flatMap(tablesOf);
  const relabelAt = async (tableIds: string[]) =>
    (await stillOpen(store, tableIds)).map((tableId): StoredCommand => ({
      type: 'relabel',
      tableId,
      player,
    }));
  await storeCommands(store, [
    ...(await relabelAt([...(await tableIdsOf(store, playerId)), ...contestTables])),
    ...contests.map(({ code }): StoredCommand => ({ type: 'rename', code, by: player })),
  ]);
  for (const tableId of contestTables) await relabelHands(store, tableId, renamed);
  // A table that they have left still has them in its tally.
  for (const scope of [playerId, privateScopeOf(playerId)])
    await storeCommands(store, await relabelAt([...(await relabelHands(store, scope, renamed))]));
}

/** Gives the tables and contests that an account named their game's name instead, in finished hands too. */
export async function takeDownTitles(store: Store, accountId: string): Promise<void> {
  // A table from before openers were noted may have been named by anyone at it.
  const opened = (await readListings(store)).filter(({ openedBy, members }) =>
    openedBy ? openedBy === accountId : members.includes(accountId),
  );
  const commands = opened.map(({ summary: { id, options } }): StoredCommand => ({
    type: 'relabel',
    tableId: id,
    tableName: games[options.game].title,
  }));
  const scopes = [namedScopeOf(accountId), ...opened.map(({ summary }) => summary.id)];
  for (const contest of await contestsOf(store, accountId)) {
    if (contest.host.playerId !== accountId) continue;
    const tableName = games[contest.options.game].title;
    commands.push({ type: 'retitle', code: contest.code, name: `${tableName} contest` });
    for (const tableId of await stillOpen(store, tablesOf(contest)))
      commands.push({ type: 'relabel', tableId, tableName });
    scopes.push(...tablesOf(contest));
  }
  await storeCommands(store, commands);
  for (const scope of new Set(scopes))
    await relabelHands(store, scope, (record) => ({ ...record, tableName: games[record.game].title }));
}
