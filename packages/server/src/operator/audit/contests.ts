import {
  type FullContest,
  type HandRecord,
  itemAt,
  standingsOf,
  tableIdsOfRound,
  type TableReport,
} from '@baize/rules';
import {
  DamagedContestError,
  type LoadedContest,
  loadContest,
  noContest,
} from '../../contests/stored-contest.js';
import { parseStored } from '../../base/attempt.js';
import type { Store } from '../../redis/store.js';
import { lastPart, prefixRange } from '../../tables/listing.js';
import { parseReport } from '../../tables/report.js';

type Round = (TableReport | null)[];

const parseRecord = (json: string | null) =>
  parseStored<HandRecord>(json, ({ players }) => Array.isArray(players));

/** Follows a table's stacks through its hands, or through the latest of them if the others have expired. */
async function checkTable(
  store: Store,
  tableId: string,
  { seats, handIds }: TableReport,
  isOpen: boolean,
): Promise<string[]> {
  const [members, texts = []] = await store.run<[string[], (string | null)[]?]>([
    ['ZRANGEBYLEX', store.keys.handIndex, ...prefixRange(tableId)],
    ...(handIds.length > 0 ? [['HMGET', store.keys.hands, ...handIds] satisfies [string, ...string[]]] : []),
  ]);
  const indexed = members.map(lastPart);
  // An open table may have played on since its report was read.
  const uncounted = isOpen ? [] : indexed.filter((id) => !handIds.includes(id));
  const problems = uncounted.map((id) => `hand ${id} was played and not counted`);
  const firstKept = handIds.findIndex((id, index) => indexed.includes(id) || texts[index]);
  const expired = firstKept < 0 ? handIds.length : firstKept;
  const stacks = new Map(expired > 0 ? [] : seats.map(({ playerId, startChips }) => [playerId, startChips]));
  for (const [index, id] of handIds.entries()) {
    if (index < expired) continue;
    const record = parseRecord(itemAt(texts, index));
    if (!record) return [...problems, `the record of hand ${id} is missing or damaged`];
    for (const { playerId, name, seat, startChips, stake, payout } of record.players) {
      if (seat === null) continue;
      const had = stacks.get(playerId) ?? startChips;
      if (had !== startChips) problems.push(`${name} began hand ${id} with ${startChips} chips, not ${had}`);
      stacks.set(playerId, startChips + (record.stopped ? 0 : payout - stake));
    }
  }
  for (const { playerId, chips } of seats) {
    const due = stacks.get(playerId) ?? chips;
    if (due !== chips)
      problems.push(`table ${tableId} gives ${playerId} ${chips} chips, but its hands come to ${due}`);
  }
  return problems;
}

/** Follows each entrant's stack from table to table, and into the standings. */
function checkEntries(contest: FullContest, { progress }: LoadedContest, rounds: Round[]): string[] {
  const { stack } = contest.options;
  const problems: string[] = [];
  const seatsByRound = rounds.map((round) => round.flatMap((report) => report?.seats ?? []));
  const lines = standingsOf(contest, progress);
  for (const { playerId, name, stacks, left, everReturned } of contest.entries) {
    const isTheirs = (item: { playerId: string }) => item.playerId === playerId;
    let chips = stack;
    const expect = (found: number, where: string) => {
      // Coming back after withdrawing cuts a stack down to the first.
      if (found !== chips && !(everReturned && found === Math.min(chips, stack)))
        problems.push(`${name} has ${found} chips ${where}, but their hands come to ${chips}`);
    };
    seatsByRound.forEach((seats, index) => {
      const [seat, twice] = seats.filter(isTheirs);
      const [before, after, round] = [stacks[index - 1] ?? null, stacks[index] ?? null, index + 1];
      if (twice) problems.push(`${name} was seated twice in round ${round}`);
      if (!seat && before && !left && !everReturned) problems.push(`${name} was left out of round ${round}`);
      if (seat) expect(seat.startChips, `at the start of round ${round}`);
      chips = seat?.chips ?? chips;
      if (after !== null) expect(after, `after round ${round}`);
    });
    const [line, twice] = lines.filter(isTheirs);
    if (twice) problems.push(`${name} is in the standings twice`);
    if (line) expect(line.chips, 'in the standings');
  }
  return problems;
}

async function checkContest(store: Store, code: string): Promise<string[]> {
  const loaded = await loadContest(store, noContest(code));
  const { state, progress } = loaded;
  if (!state) return [];
  const problems: string[] = [];
  const rounds: Round[] = [];
  for (let round = 1; round <= state.rounds.length; round++) {
    const tableIds = tableIdsOfRound(state, round);
    const texts = await store.read((redis, keys) => redis.hmget(keys.tableReports, ...tableIds));
    // A finished round's reports no longer change. The others were read at one moment with the contest.
    const reports = tableIds.map((id, index) => parseReport(progress.get(id)?.text ?? itemAt(texts, index)));
    for (const [index, tableId] of tableIds.entries()) {
      const report = reports[index];
      const isOpen = progress.get(tableId)?.closed === false;
      if (report) problems.push(...(await checkTable(store, tableId, report, isOpen)));
      else problems.push(`the stacks of table ${tableId} are missing or damaged`);
    }
    rounds.push(reports);
  }
  problems.push(...checkEntries(state, loaded, rounds));
  const isKept = await store.read((redis, keys) => redis.hexists(keys.contestVersions, code));
  return isKept ? [...new Set(problems)] : [];
}

/** Checks that every contest's stacks follow from its hand records. Safe beside live servers. */
export async function auditContests(store: Store): Promise<string[]> {
  const codes = await store.read((redis, keys) => redis.hkeys(keys.contestVersions));
  const problems: string[] = [];
  for (const code of codes) {
    const found = await checkContest(store, code).catch((error: unknown) => {
      if (error instanceof DamagedContestError) return ['its stored state is damaged'];
      throw error;
    });
    problems.push(...found.map((problem) => `Contest ${code}: ${problem}.`));
  }
  return problems;
}
