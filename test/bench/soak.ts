// `npm run soak [-- --minutes N]`: people come and go for 20 minutes. Exits 1 if memory is not flat once warm.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { DEFAULT_SETTINGS } from '../../packages/server/src/base/settings.js';
import { keysUnder } from '../../packages/server/src/redis/keys.js';
import { Baize, commandId } from './contenders/baize.js';
import { SPECTATORS, stop } from './contenders/contender.js';
import { play } from './load/play.js';
import { PLAYERS, Table } from './load/table.js';
import { percentile } from './measurements/figures.js';
import { TABLE } from './peers/setting.js';
import { fixed, printTable } from './report.js';

const PARTIES = 40;
const SAMPLES = 20;
const MAX_GROWTH = 1.1;
const KEYS = keysUnder(DEFAULT_SETTINGS.redisPrefix);

/** Low enough to be reached in the first minutes, so that the run shows the room at its ceiling. */
const RETENTION = {
  handRecords: 500,
  ledgerEntries: 5000,
  guestMs: 120_000,
  sessionMs: 120_000,
  nextHandPauseMs: 10_000,
  idleSeatMs: 30_000,
  emptyTableMs: 10_000,
};

const { values } = parseArgs({ options: { minutes: { type: 'string', default: '20' } } });
const runMs = Number(values.minutes) * 60_000;
if (!(runMs > 0)) {
  console.error('--minutes takes a number above 0.');
  process.exit(2);
}

const baize = await Baize.start({ guests: true, limits: RETENTION });
const counts = { parties: 0, actions: 0, failures: 0 };
let isOver = false;

/** Four new guests and two spectators play a while. Then they leave their seats or, half the time, just vanish. */
async function visit() {
  const table = new Table(counts.parties++);
  try {
    await baize.open(table, SPECTATORS, { ...TABLE, turnSeconds: 10 });
    const tableId = baize.tableIds.get(table);
    const clients = baize.clients.get(table) ?? [];
    await clients.at(-1)?.ask('watchLobby', {});
    await clients[0].ask('chat', { tableId, text: 'Good luck!' });
    const { length } = await play([table], { forMs: 10_000 + 20_000 * table.random(), everyMs: 400 });
    counts.actions += length;
    if (table.random() < 0.5) return;
    for (const player of clients.slice(0, PLAYERS)) await player.ask('leave', { id: commandId(), tableId });
  } catch (error) {
    counts.failures += 1;
    console.error(`Party ${table.index}: ${error}`);
    await sleep(1000);
  } finally {
    table.close();
  }
}

async function sample(minute: number) {
  const { client } = baize.redis;
  const { heapBytes, residentBytes } = await baize.programs[0].usage('memory');
  const bytes = { redisBytes: 0, commandBytes: 0 };
  for (const key of await client.keys('*')) {
    // Command ids are dropped five minutes' worth at a time, so they rise and fall apart from the rest.
    const kind = key === KEYS.commands || key === KEYS.earlierCommands ? 'commandBytes' : 'redisBytes';
    bytes[kind] += Number(await client.memory('USAGE', key, 'SAMPLES', 0));
  }
  return { minute, ...counts, heapBytes, residentBytes, ...bytes };
}

const visiting = Array.from({ length: PARTIES }, async (_, index) => {
  await sleep(index * 250);
  while (!isOver) await visit();
});
const samples: Awaited<ReturnType<typeof sample>>[] = [];
const startedAt = performance.now();
for (let count = 1; count <= SAMPLES; count++) {
  const dueMs = (count * runMs) / SAMPLES;
  await sleep(Math.max(0, startedAt + dueMs - performance.now()));
  samples.push(await sample(dueMs / 60_000));
  console.error(`${count} of ${SAMPLES}: ${counts.parties} parties, ${counts.actions} actions`);
}
isOver = true;
await Promise.all(visiting);
await stop(baize);

const mib = (bytes: number) => fixed(bytes / 2 ** 20, 2);
printTable(
  'People coming and going',
  samples.map((row) => ({
    Minute: fixed(row.minute, 1),
    Parties: fixed(row.parties),
    Actions: fixed(row.actions),
    'Live heap, MiB': mib(row.heapBytes),
    'Resident, MiB': mib(row.residentBytes),
    'Redis data, MiB': mib(row.redisBytes),
    'Command ids, MiB': mib(row.commandBytes),
  })),
);

console.log(`\nParties that failed: ${counts.failures}. The last quarter's median against the second's:`);
for (const name of ['heapBytes', 'residentBytes', 'redisBytes'] as const) {
  const medianOf = (quarter: number) =>
    percentile(
      samples.slice((quarter * SAMPLES) / 4, ((quarter + 1) * SAMPLES) / 4).map((row) => row[name]),
      0.5,
    );
  const growth = medianOf(3) / medianOf(1);
  console.log(`${name}: ${fixed(growth, 3)}`);
  if (growth > MAX_GROWTH || counts.failures > 0) process.exitCode = 1;
}
