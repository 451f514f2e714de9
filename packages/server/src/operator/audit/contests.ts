import {
  addTurns,
  type Entry,
  itemAt,
  liveEntries,
  NO_TURNS,
  tableIdsOfRound,
  type TableReport,
  type Turns,
  turnsIn,
} from '@baize/rules';
import { DamagedContestError, loadContest, noContest } from '../../contests/stored-contest.js';
import type { Store } from '../../redis/store.js';
import { parseReport } from '../../tables/report.js';
import { checkEntries } from './contest-entries.js';
import { checkTable } from './contest-table.js';
import { checkStays } from './knockout.js';

/** Sentences. */
interface Findings {
  problems: string[];
  unchecked: string[];
}

const NOTHING: Findings = { problems: [], unchecked: [] };

/** A rank depends on the turns taken and missed as much as on the chips. */
const checkTurns = (entries: Entry[], counted: Map<string, Turns>): string[] =>
  entries.flatMap(({ playerId, name, turns }) => {
    const { own, missed } = counted.get(playerId) ?? NO_TURNS;
    if (!turns || (turns.own === own && turns.missed === missed)) return [];
    return `${name} is said to have taken ${turns.own} turns and missed ${turns.missed}, but their hands come to ${own} and ${missed}`;
  });

async function checkContest(store: Store, code: string): Promise<Findings> {
  const { state, progress } = await loadContest(store, noContest(code));
  if (!state) return NOTHING;
  const problems: string[] = [];
  const seatsByRound: TableReport['seats'][] = [];
  const turns = new Map<string, Turns>();
  let expired = 0;
  for (let round = 1; round <= state.rounds.length; round++) {
    const tableIds = tableIdsOfRound(state, round);
    const texts = await store.read((redis, keys) => redis.hmget(keys.tableReports, ...tableIds));
    // A finished round's reports no longer change. The others were read at one moment with the contest.
    const reports = tableIds.map((id, index) => parseReport(progress.get(id)?.text ?? itemAt(texts, index)));
    for (const [index, tableId] of tableIds.entries()) {
      const report = reports[index];
      if (!report) {
        problems.push(`the stacks of table ${tableId} are missing or damaged`);
        continue;
      }
      const check = await checkTable(store, tableId, report, progress.get(tableId)?.closed === false);
      problems.push(...check.problems);
      expired += check.expired;
      for (const record of check.records)
        for (const { playerId } of record.players)
          turns.set(playerId, addTurns(turns.get(playerId), turnsIn(record, playerId)));
    }
    seatsByRound.push(reports.flatMap((report) => report?.seats ?? []));
  }
  const entries = liveEntries(state, progress);
  if (expired === 0 && problems.length === 0) problems.push(...checkTurns(entries, turns));
  problems.push(
    ...(state.knockout
      ? checkStays(state, entries, seatsByRound.flat())
      : checkEntries(state, entries, seatsByRound)),
  );
  const isKept = await store.read((redis, keys) => redis.hexists(keys.contestVersions, code));
  if (!isKept) return NOTHING;
  const gone = `its stacks and turns can't be followed through ${expired} of its hands, whose records are no longer kept`;
  return { problems: [...new Set(problems)], unchecked: expired > 0 ? [gone] : [] };
}

/** Checks that every contest's stacks and turns follow from its hand records. Safe beside live servers. */
export async function checkContests(store: Store): Promise<Findings> {
  const codes = await store.read((redis, keys) => redis.hkeys(keys.contestVersions));
  const findings: Findings = { problems: [], unchecked: [] };
  for (const code of codes) {
    const found = await checkContest(store, code).catch((error: unknown): Findings => {
      if (error instanceof DamagedContestError)
        return { ...NOTHING, problems: ['its stored state is damaged'] };
      throw error;
    });
    for (const kind of ['problems', 'unchecked'] as const)
      findings[kind].push(...found[kind].map((finding) => `Contest ${code}: ${finding}.`));
  }
  return findings;
}
