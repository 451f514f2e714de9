import {
  currentTableIds,
  type FullContest,
  refuse,
  type RoundProgress,
  type TableProgress,
} from '@baize/rules';
import { MAX_AMENDMENTS, parseAmended } from '../documents/amendment.js';
import type { DocumentKeys, Versioned } from '../documents/version.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';
import { parseReport } from '../tables/report.js';

const LOAD_CONTEST = loadScript('load-contest');

export const CONTEST_KEYS: DocumentKeys = {
  whole: 'contests',
  amendments: 'contestAmendments',
  versions: 'contestVersions',
};

export const NO_SUCH_CONTEST = refuse(
  'no_such_contest',
  'There is no contest with that code. It may be mistyped, or the contest was called off or has expired.',
);

/** What Redis held of a contest at one moment. */
export interface LoadedContest extends Versioned {
  code: string;
  state: FullContest | null;
  /** Of the round in play. A table is opened with its round, so one that is not there has closed. */
  progress: ReadonlyMap<string, TableProgress & { text: string | null }>;
}

type Row = [version: string, texts: (string | null)[], reports: (string | null)[], open: number[]];

export const noContest = (code: string): LoadedContest => ({
  code,
  version: '',
  state: null,
  amendments: 0,
  progress: new Map(),
});

export class DamagedContestError extends Error {}

function parseContest(code: string, texts: Row[1]): FullContest {
  try {
    const state = parseAmended(texts) as FullContest;
    currentTableIds(state);
    return state;
  } catch (cause) {
    throw new DamagedContestError(`Contest ${code} is damaged`, { cause });
  }
}

const isSameProgress = (a: RoundProgress, b: RoundProgress) =>
  a.size === b.size && [...a].every(([tableId, table]) => b.get(tableId) === table);

/** Reads only what differs from `known`, and returns that very object if nothing does. */
export async function loadContest(store: Store, known: LoadedContest): Promise<LoadedContest> {
  const { code, state } = known;
  const tableIds = state ? currentTableIds(state) : [];
  const args = [code, known.version, MAX_AMENDMENTS, ...tableIds];
  const [version, texts, reports, open] = await store.run<Row>(LOAD_CONTEST, args);
  if (version === '') return known.version === '' ? known : noContest(code);

  let loaded = known;
  if (version !== known.version) {
    const fresh = parseContest(code, texts);
    loaded = { ...known, version, state: fresh, amendments: texts.length - 1 };
    if (currentTableIds(fresh).join() !== tableIds.join()) return loadContest(store, loaded);
  }
  const progress = new Map(
    tableIds.map((tableId, index) => {
      const [text, closed] = [reports[index] ?? null, open[index] === 0];
      const last = known.progress.get(tableId);
      const isSame = last?.text === text && last.closed === closed;
      return [tableId, isSame ? last : { text, closed, report: parseReport(text) }];
    }),
  );
  return isSameProgress(progress, known.progress) ? loaded : { ...loaded, progress };
}
