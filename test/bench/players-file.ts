/**
 * What players.dat costs at a given number of accounts: `npx tsx --conditions=@baize/source
 * test/bench/players-file.ts [ACCOUNTS...]`, after `npm run build`. It drives the built `baize` command on its
 * private Redis, with hands ending all the time at tables of one.
 */
import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { appendFile, mkdir, mkdtemp, open, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { connect } from '@baize/client';
import { spawnTethered } from '@baize/programs';

const BAIZE = fileURLToPath(new URL('../../packages/cli/dist/main.js', import.meta.url));
const TABLES = 20;
const THINK_MS = 50;
const PLAY_MS = 20_000;

const rowOf = (login) =>
  `${login}|${createHash('sha256').update(`pw-${login}`).digest('hex')}|100000|Some Name|${login}@example.com|1990-1-2\n`;
const rank = (values, share) =>
  Math.round(values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1]);

async function timed(work) {
  const start = performance.now();
  await work();
  return Math.round(performance.now() - start);
}

const run = (dataDir, ...args) =>
  timed(() => promisify(execFile)(process.execPath, [BAIZE, ...args, '--data-dir', dataDir]));

/** Also gives the CPU time of the command and its Redis, which other work on the machine disturbs far less. */
async function runForCpu(dataDir, ...args) {
  const command = [
    '-c',
    '"$@" >/dev/null && times',
    'sh',
    process.execPath,
    BAIZE,
    ...args,
    '--data-dir',
    dataDir,
  ];
  let times = '';
  const ms = await timed(async () => ({ stdout: times } = await promisify(execFile)('/bin/sh', command)));
  const seconds = [...times.matchAll(/(\d+)m([\d.]+)s/g)].map(
    ([, minutes, rest]) => minutes * 60 + Number(rest),
  );
  return { ms, cpuMs: Math.round(seconds.reduce((sum, part) => sum + part) * 1000) };
}

async function serve(dataDir) {
  const start = performance.now();
  const child = spawnTethered(
    { command: process.execPath, env: process.env },
    [BAIZE, 'serve', '--port', '0', '--data-dir', dataDir],
    dataDir,
  );
  child.stderr.resume();
  const url = await new Promise((resolve, reject) => {
    child.stdout.on('data', (data) => /ready at/.test(data) && resolve(/ready at (\S+)/.exec(data)[1]));
    child.once('exit', () => reject(new Error('The server did not start.')));
  });
  const stop = () => Promise.all([once(child, 'exit'), child.kill('SIGTERM')]);
  return { url, stop, readyMs: Math.round(performance.now() - start) };
}

/** The chips in the file's first row. */
async function firstChips(path) {
  const file = await open(path);
  const { buffer } = await file.read(Buffer.alloc(200), 0, 200, 0).finally(() => file.close());
  return Number(buffer.toString().split('|')[2]);
}

/** Plays at every table. The first player waits after each hand until the file shows its result. */
async function startPlay(url, path) {
  const seen = { moves: [], lags: [], hands: 0 };
  let playing = true;
  const seats = [];
  for (let index = 0; index < TABLES; index++) {
    const client = await connect(url, { login: `u${index}`, password: `pw-u${index}` });
    const table = await client.createTable({ game: 'highlow' });
    await table.sit();
    const move = table.move.bind(table);
    table.move = async (...args) => void seen.moves.push(await timed(() => move(...args)));
    seats.push({ client, table });
  }
  const loops = seats.map(async ({ client, table }, index) => {
    while (playing) {
      await table.playHand(({ choices: [{ move, min }] }) => sleep(THINK_MS, { move, amount: min }));
      seen.hands++;
      if (index > 0) continue;
      const untilShown = async () => {
        while ((await firstChips(path)) !== client.state.account.chips) await sleep(5);
      };
      seen.lags.push(await timed(untilShown));
      // Otherwise every hand would start just after a write, and end at the same point between two.
      await sleep(Math.random() * 500);
    }
    client.close();
  });
  return {
    async during(work) {
      Object.assign(seen, { moves: [], lags: [], hands: 0 });
      const tookMs = await timed(work);
      // A move that was held up is counted when it is answered.
      await sleep(500);
      return { ...structuredClone(seen), tookMs };
    },
    stop() {
      playing = false;
      return Promise.all(loops);
    },
  };
}

async function measure(accounts, folder) {
  const dataDir = join(folder, 'data');
  const [path, backup] = [join(dataDir, 'players.dat'), join(folder, 'room.backup')];
  const rows = Array.from({ length: accounts }, (_, index) => rowOf(`u${index}`)).join('');
  await writeFile(join(folder, 'club.dat'), rows);
  const imported = await runForCpu(join(folder, 'imported'), 'players', 'import', join(folder, 'club.dat'));
  await mkdir(dataDir);
  await writeFile(path, rows);
  const first = await serve(dataDir);
  await first.stop();
  const server = await serve(dataDir);

  const play = await startPlay(server.url, path);
  const steady = await play.during(() => sleep(PLAY_MS));
  const edit = await play.during(async () => {
    await appendFile(path, rowOf('newcomer'));
    const show = ['players', 'show', 'newcomer', '--entries', '0'];
    while (!(await run(dataDir, ...show).catch(() => 0))) await sleep(500);
  });
  const backingUp = await play.during(() => run(dataDir, 'backup', backup));
  await play.stop();
  await server.stop();
  return {
    'players import, ms': imported.ms,
    'players import, CPU ms': imported.cpuMs,
    'first start, ms': first.readyMs,
    'later start, ms': server.readyMs,
    'hands a second': Math.round((steady.hands / (steady.tookMs + 500)) * 1000),
    'results timed': steady.lags.length,
    'result to file, median ms': rank(steady.lags, 0.5),
    'result to file, longest ms': rank(steady.lags, 1),
    'move, median ms': rank(steady.moves, 0.5),
    'move, p99 ms': rank(steady.moves, 0.99),
    'move, longest ms': rank(steady.moves, 1),
    'longest move while an edit is read, ms': rank(edit.moves, 1),
    'backup, ms': backingUp.tookMs,
    'longest move during it, ms': rank(backingUp.moves, 1),
    'restore, ms': await run(join(folder, 'restored'), 'restore', backup),
  };
}

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [100, 10_000, 100_000];
const results = {};
for (const accounts of sizes) {
  const folder = await mkdtemp(join(tmpdir(), 'baize-bench-'));
  try {
    for (const [name, value] of Object.entries(await measure(accounts, folder)))
      (results[name] ??= {})[accounts] = value;
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
console.table(results);
