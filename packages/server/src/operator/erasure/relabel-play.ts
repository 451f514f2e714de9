// Replacing names in contests, tables and finished hands. Each hands names on to the next, so they go in that order.
import { type FullContest, games, type HandRecord, tableIdsOfRound } from '@baize/rules';
import type { Store } from '../../redis/store.js';
import { lastPart, prefixRange } from '../../tables/listing.js';
import { namedScopeOf } from '../../tables/named-hands.js';
import { contestCodesOf } from '../../tables/open-contests.js';
import { storeCommands } from '../../tables/stored-commands.js';
import type { StoredTable } from '../../tables/stored-table.js';
import { CONTESTS, rewriteDocuments, TABLES } from '../rewrite/documents.js';
import { rewriteHandsMatching } from '../rewrite/hands.js';
import { asPattern, type NameChange, renamed, retitled } from './name-change.js';
import { relabelHands } from './relabel-hands.js';

/** Gives the titles that were replaced, each with what took its place. */
export async function relabelPlay(store: Store, changes: NameChange[]): Promise<Map<string, string>> {
  const titles = new Map<string, string>();
  /** By table id, the account that chose the table's name. */
  const namers = new Map<string, NameChange>();
  const changeOf = (accountId?: string) => changes.find((change) => change.accountId === accountId);
  const retitle = (
    title: string,
    plain: string,
    namer: NameChange | undefined,
    others: NameChange[] = [],
  ) => {
    const after = namer
      ? retitled(title, plain, namer, true)
      : others.reduce((text, change) => retitled(text, plain, change, false), title);
    if (after !== title) titles.set(title, after);
    return after;
  };

  function relabelContest(contest: FullContest): FullContest {
    const { host, options, rounds } = contest;
    const namer = changeOf(host.playerId);
    if (namer)
      for (const id of rounds.flatMap((_, at) => tableIdsOfRound(contest, at + 1))) namers.set(id, namer);
    const name = retitle(options.name, `${games[options.game].title} contest`, namer);
    return { ...renamed(contest, changes), options: { ...options, name } };
  }

  function relabelTable(table: StoredTable): StoredTable {
    const { id, options, openedBy, contest } = table.state;
    const namer = namers.get(id) ?? changeOf(openedBy);
    if (namer) namers.set(id, namer);
    const name = retitle(options.name, games[options.game].title, namer, openedBy || contest ? [] : changes);
    return { ...table, state: { ...renamed(table.state, changes), options: { ...options, name } } };
  }

  function relabelHand(record: HandRecord): HandRecord {
    const { tableId, tableName, game, players } = record;
    // Guests may share a name, so the table may be called after another of its players.
    const meant = changes.filter(({ accountId, name }) =>
      players.every((player) => player.playerId === accountId || player.name !== name),
    );
    const title = retitle(tableName, games[game].title, namers.get(tableId), meant);
    return { ...renamed(record, changes), tableName: title };
  }

  // An unfinished contest may hold the name of someone who is no longer in it.
  const open = await store.read((redis, keys) =>
    redis.zrangebylex(keys.contestIndex, ...prefixRange('open')),
  );
  const codes = new Set(open.map(lastPart));
  for (const change of changes) {
    for (const code of await contestCodesOf(store, change.accountId)) codes.add(code);
    const named = await relabelHands(store, namedScopeOf(change.accountId), (record) => record);
    for (const id of named) namers.set(id, change);
  }
  const unwanted = new RegExp(changes.map(({ accountId }) => asPattern(accountId)).join('|'));
  await rewriteDocuments(store, CONTESTS, relabelContest, { ids: [...codes], unwanted });
  const tableIds = await rewriteDocuments(store, TABLES, relabelTable, { unwanted });
  // Any commit makes those who watch a table notice its new version, sooner than their next pulse would.
  await storeCommands(
    store,
    tableIds.flatMap((tableId) =>
      changes.slice(0, 1).map(({ accountId: playerId, newName: name }) => ({
        type: 'relabel' as const,
        tableId,
        player: { playerId, name },
      })),
    ),
  );
  const clues = [
    ...namers.keys(),
    ...changes.flatMap(({ accountId, login, name }) => [accountId, login, name]),
  ];
  const inJson = clues.map((clue) => asPattern(JSON.stringify(clue).slice(1, -1)));
  await rewriteHandsMatching(store, new RegExp(inJson.join('|')), relabelHand);
  return titles;
}
