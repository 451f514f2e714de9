// How long the room's past takes to read, back up, restore and audit: in a small room, and one a hundred times its size.
import { join } from 'node:path';
import { request } from '@baize/client';
import { audit, operator, withStore } from '@baize/server';
import { startFilledRoom } from '../filled-room.js';
import { percentile } from './figures.js';

const SCALES = { small: 1, large: 100 };
const SILENT = { say: () => undefined, progress: () => () => undefined };

async function medianMs(rounds: number, work: () => Promise<unknown>): Promise<number> {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const startedAt = performance.now();
    await work();
    times.push(performance.now() - startedAt);
  }
  return percentile(times, 0.5);
}

/** The commands are timed beside the running server, without the start of their process, which commands.ts times. */
async function measureRoom(scale: number): Promise<Record<string, number>> {
  const { node, code, login, token, stop } = await startFilledRoom(scale);
  const get = (route, input) => request({ url: node.url, token }, route, input);
  const settings = { dataDir: node.dataDir, redisUrl: null, redisPrefix: 'baize:', playersFile: null };
  const inRoom = (access, command) => operator.inRoom(settings, SILENT, access, command);
  const file = join(node.dataDir, 'room.backup');
  async function auditBooks() {
    const { problems } = await withStore(settings, SILENT.say, audit);
    if (problems.length > 0) throw new Error(problems.join('\n'));
  }
  try {
    const [{ id }] = (await get('GET /api/hands', { player: login })).hands;
    const members = ['member0', 'member1', 'member2'];
    return {
      history: await medianMs(21, () => get('GET /api/hands', { player: login })),
      replay: await medianMs(21, () => get('GET /api/hands/:id', { id })),
      contest: await medianMs(21, () => get('GET /api/contests/:code', { code })),
      csv: await medianMs(21, () => get('GET /api/contests/:code/results.csv', { code })),
      backup: await medianMs(3, () => inRoom('read', (room) => operator.backUp(room, file))),
      restore: await medianMs(3, () => inRoom('replace', (room) => operator.restore(room, file, true))),
      audit: await medianMs(3, auditBooks),
      removal: await medianMs(3, () =>
        inRoom('change', (room) => operator.removePlayer(room, members.pop())),
      ),
    };
  } finally {
    await stop();
  }
}

export async function measureRoomSize() {
  const [small, large] = [await measureRoom(SCALES.small), await measureRoom(SCALES.large)];
  return Object.keys(small).map((name) => ({ name, smallMs: small[name], largeMs: large[name] }));
}

export function printRoomSize(rows: Awaited<ReturnType<typeof measureRoomSize>>): void {
  console.log('\nIn a small room, and in one a hundred times its size');
  const column = (ms: number) => `${ms.toFixed(1).padStart(9)} ms`;
  for (const { name, smallMs, largeMs } of rows)
    console.log(`  ${name.padEnd(10)}${column(smallMs)}${column(largeMs)}`);
}
