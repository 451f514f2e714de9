import { keysUnder } from '../../../packages/server/src/redis/keys.js';
import { DEFAULT_SETTINGS } from '../../../packages/server/src/base/settings.js';
import { Baize } from '../contenders/baize.js';
import { openTables, stop } from '../contenders/contender.js';
import { type Table } from '../load/table.js';
import { interleave, pairedRatio, playRound, sum, summaryOf, warmUp } from './figures.js';

const TABLES = 100;
const ROUNDS = 17;
const PACE = { forMs: 2000 };
const SET_UPS = {
  oneNode: { nodes: 1 },
  twoNodes: { nodes: 2 },
  fourNodesApart: { nodes: 4, apart: true },
};
const KEYS = keysUnder(DEFAULT_SETTINGS.redisPrefix);

async function measureStorage(baize: Baize, tables: Table[]) {
  const { client, info } = baize.redis;
  const bytesOf = async (...keys: string[]) =>
    sum(await Promise.all(keys.map(async (key) => Number(await client.memory('USAGE', key, 'SAMPLES', 0)))));
  const read = async () => ({
    written: Number((await info()).aof_current_size),
    ledger: await bytesOf(KEYS.ledger),
  });
  // A rewrite would shrink the file in the middle of the count.
  await client.config('SET', 'auto-aof-rewrite-percentage', 0);
  while ((await info()).aof_rewrite_in_progress === '1') await playRound(baize, tables, { forMs: 100 });
  const before = await read();
  const { actions, hands } = await playRound(baize, tables, PACE);
  const after = await read();
  return {
    actionsPerHand: actions / hands,
    diskBytesPerAction: (after.written - before.written) / actions,
    ledgerBytesPerAction: (after.ledger - before.ledger) / actions,
    bytesPerHand:
      (await bytesOf(KEYS.hands, KEYS.handIndex, KEYS.handQueue)) / (await client.hlen(KEYS.hands)),
  };
}

/** Several nodes against one, saturated, and what each asks of Redis. */
export async function measureNodes() {
  const entries = [];
  try {
    for (const [name, setUp] of Object.entries(SET_UPS)) {
      const contender = await Baize.start({ guests: true, ...setUp });
      entries.push({ name, contender, tables: await openTables(contender, TABLES) });
    }
    await warmUp(entries);
    const rounds = await interleave(entries, ROUNDS, PACE);
    const rows = entries.map(({ name }, index) => ({
      name,
      ...summaryOf(rounds[index]),
      ratio: pairedRatio(rounds[index], rounds[0]),
    }));
    return { rows, storage: await measureStorage(entries[0].contender, entries[0].tables) };
  } finally {
    for (const { contender, tables } of entries) await stop(contender, tables);
  }
}
