// An account's own hold'em hands, as text for other tools.
import { type FullContest, handHistories, type HistoryFormat } from '@baize/rules';
import type { Store } from '../redis/store.js';
import { privateScopeOf } from '../tables/private-hands.js';
import { readRound } from './contests.js';
import { handsUnder, isContestTable, readEntries } from './history.js';

/** Play goes on between steps. */
const HANDS_PER_STEP = 100;
const ENTRIES_PER_STEP = 1000;

/** Gives `STAMP:HAND` for all of a table's hands, a step's worth at a time. */
async function* entriesAt(store: Store, tableId: string): AsyncGenerator<string[]> {
  const index = handsUnder(store, tableId);
  for (let entries = await index(ENTRIES_PER_STEP); entries.length > 0;) {
    yield entries;
    entries = await index(ENTRIES_PER_STEP, entries.at(-1)?.split(':')[0]);
  }
}

/** A contest's hands are not indexed by account, so of its tables this gives every hand. */
export async function ownEntriesAt(store: Store, tableId: string, accountId: string): Promise<string[]> {
  const isIndexed = !(await isContestTable(store, tableId));
  const own: string[] = [];
  for await (const entries of entriesAt(store, tableId)) {
    const scoresUnder = (scope: string) =>
      store.read((redis, keys) =>
        redis.zmscore(
          keys.handIndex,
          entries.map((entry) => `${scope}:${entry}`),
        ),
      );
    const scores = isIndexed
      ? await Promise.all([accountId, privateScopeOf(accountId)].map(scoresUnder))
      : null;
    own.push(...entries.filter((_, at) => scores?.some((ofScope) => ofScope[at] !== null) ?? true));
  }
  return own;
}

export async function ownEntriesIn(store: Store, contest: FullContest, accountId: string): Promise<string[]> {
  const own: string[][] = [];
  for (let round = 1; round <= contest.rounds.length; round++) {
    for (const { tableId, playerIds } of (await readRound(store, contest, round))?.tables ?? [])
      if (playerIds.includes(accountId)) own.push(await ownEntriesAt(store, tableId, accountId));
  }
  return own.flat();
}

/** Those of these hands that the account played, oldest first. Empty if there are none of hold'em. */
export async function writeOwnHands(
  store: Store,
  entries: string[],
  accountId: string,
  format: HistoryFormat,
): Promise<string> {
  const sorted = entries.toSorted();
  let [text, written] = ['', 0];
  for (let start = 0; start < sorted.length; start += HANDS_PER_STEP) {
    const records = (await readEntries(store, sorted.slice(start, start + HANDS_PER_STEP), accountId))
      .map(({ record }) => record)
      .filter((record) => record.game === 'holdem')
      .filter(({ players }) => players.some(({ playerId }) => playerId === accountId));
    if (records.length > 0) text += handHistories(format, records, accountId, written + 1);
    written += records.length;
  }
  return text;
}
