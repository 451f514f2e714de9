import pLimit from 'p-limit';
import { Table } from '../load/table.js';
import type { DurableRedis, Program } from './programs.js';

/** A running server, and the way to play on it. */
export interface Contender {
  programs: Program[];
  redis?: DurableRedis;
  /** Opens a table with its four players and some spectators, and fills in its `viewers` and `send`. */
  open(table: Table, spectators: number): Promise<void>;
}

export interface Crowdable extends Contender {
  addSpectators(table: Table, count: number): Promise<void>;
}

export const SPECTATORS = 2;
const AT_ONCE = 16;

/** Runs `task` for each index below `count`, a few at a time. */
export function times<Result>(count: number, task: (index: number) => Promise<Result>): Promise<Result[]> {
  const limit = pLimit(AT_ONCE);
  return Promise.all(Array.from({ length: count }, (_, index) => limit(() => task(index))));
}

export const openTables = (
  contender: Contender,
  count: number,
  spectators = SPECTATORS,
  firstIndex = 0,
): Promise<Table[]> =>
  times(count, async (index) => {
    const table = new Table(firstIndex + index);
    await contender.open(table, spectators);
    return table;
  });

export async function stop({ programs, redis }: Contender, tables: Table[] = []) {
  for (const table of tables) table.close();
  await Promise.all(programs.map((program) => program.stop()));
  await redis?.stop();
}

export async function post<Result>(port: number, path: string, body: object): Promise<Result> {
  const response = await fetch(`http://127.0.0.1:${port}${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`POST ${path} failed: ${await response.text()}`);
  return (await response.json()) as Result;
}
