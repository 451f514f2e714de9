// Keeps what a release stored and offered, for the tests in this folder:  npm run fixtures -- BUILT_CHECKOUT NAME
import { cp, mkdir, writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { Redis } from 'ioredis';
import { plainly } from '../client/support.js';
import { eventually } from '../support/eventually.js';
import { runBaize, startNodeProcess } from '../support/node-process.js';
import { describeInterface } from './interface.js';
import { FIXTURES, KEEP_EVERYTHING } from './releases.js';
import { makeSchool } from './school-fixture.js';

const [checkout, name] = process.argv.slice(2);
if (!name) throw new Error('Give a built checkout of the release, and a name for its fixtures.');
const root = resolve(checkout);
// The players file's lock holds the host's name, which has no place in a fixture.
const NO_HOST_NAME = `data:text/javascript,import os from 'os'; import m from 'module'; os.hostname = () => 'host'; m.syncBuiltinESMExports();`;
const program = ['--import', NO_HOST_NAME, join(root, 'dist/cli/dist/main.js')];
const pathOf = (file) => join(FIXTURES, name, file);
const save = (file, value) => writeFile(pathOf(file), `${JSON.stringify(value, null, 1)}\n`);

// This fails if they exist: a release's fixtures never change.
await mkdir(pathOf(''));
await mkdir(pathOf('records'));
await writeFile(pathOf('interface.txt'), `${(await describeInterface(root)).join('\n')}\n`);
await build({
  stdin: {
    contents: "export * from './client/dist/index.js'; export * from './rules/dist/public.js';",
    resolveDir: join(root, 'dist'),
  },
  ...{ bundle: true, minify: true, lineLimit: 200, format: 'esm', packages: 'external' },
  outfile: pathOf('library.js'),
});
const { connect, request } = await import(pathOf('library.js'));

const node = await startNodeProcess({
  program,
  limits: { ...KEEP_EVERYTHING, botDelayMs: 1, nextHandPauseMs: 1000, contestBreakMs: 1 },
});
async function baize(...args) {
  const { code, stdout, stderr } = await runBaize([...args, ...node.storeArgs, '--json'], { program });
  if (code !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

// With its scripts forgotten, Redis is sent the whole of each once more.
const redis = new Redis({ path: join(node.dataDir, 'redis/redis.sock') });
const monitor = await redis.monitor();
const scriptCalls = [];
const isScript = (words) => words[0] === 'eval' && !scriptCalls.some(([, source]) => source === words[1]);
// MONITOR escapes as C does, byte by byte.
const unescaped = (word) =>
  decodeURIComponent(
    word
      .replaceAll('%', '%25')
      .replace(/\\(x..|.)/g, (_, code) =>
        code[0] === 'x' ? `%${code.slice(1)}` : JSON.parse(`"\\${code}"`),
      ),
  );
monitor.on('monitor', (_, words) => isScript(words.map(unescaped)) && scriptCalls.push(words.map(unescaped)));
await redis.script('FLUSH');

const members = [
  {
    login: 'Wren',
    password: 'a quiet hedge',
    name: 'Zoë Marsh',
    email: 'wren@example.com',
    birthdate: '2000-01-18',
  },
  // The accent is a character of its own here, as some keyboards send it.
  { login: 'Işıl', password: 'cafe\u0301 au lait' },
];
for (const member of members) await request(node, 'POST /api/accounts', member);
await baize('players', 'grant', 'Wren', '900');
await baize('players', 'ban', 'p3');
await baize('players', 'remove', 'p4');
const clients = [
  await connect(node.url, members[0]),
  await connect(node.url, { guest: true, login: 'Tern' }),
];

const hands = [];
const tables = [];
for (const options of [{ game: 'highlow' }, { game: 'pontoon', private: true }]) {
  const hosted = await clients[0].createTable({ ...options, maxBet: 10, turnSeconds: 300 });
  const { id, state } = hosted;
  const seats = [await clients[0].sit(id), await clients[1].sit(id, { invite: state.invite })];
  await hosted.addBot();
  const playOut = async () =>
    hands.push((await Promise.all(seats.map((seat) => seat.playHand(plainly))))[0].id);
  const agree = () => eventually(() => seats[0].view.hand.turn?.id === seats[1].view.hand.turn?.id || fail());
  const whenAsked = () => eventually(() => seats.find(({ choices }) => choices.length > 0) ?? fail());
  await playOut();
  // Leaves a hand in play with chips in its pot, waiting for a person.
  await Promise.all(seats.map((seat) => seat.ready()));
  for (let asked = await whenAsked(); !asked.view.hand.players.some(({ stake }) => stake > 0);) {
    await asked.move(plainly(asked));
    await agree();
    asked = await whenAsked();
  }
  await agree();
  tables.push({ id, invite: state.invite, views: seats.map(({ view }) => view) });
}

function fail() {
  throw new Error('The table is not yet waiting for a person.');
}

const schoolClients = [];
const school = await makeSchool(node.url, { connect }, baize, schoolClients);

for (const id of hands) await save(`records/${id}.json`, await request(node, 'GET /api/hands/:id', { id }));
await eventually(() => scriptCalls.find(([, source]) => source.includes('expired sessions')).length);
await redis.bgrewriteaof();
await save('script-calls.json', scriptCalls);
await save('room.json', {
  members: [...members, { login: 'p1', password: 'p1' }].map(({ login, password }) => ({ login, password })),
  banned: { login: 'p3', password: 'p3' },
  tokens: clients.map(({ token }) => token),
  players: await baize('players', 'list', '--guests'),
  audit: await baize('audit'),
  hands,
  tables,
  school,
});
await baize('backup', pathOf('room.backup'));
for (const client of [...clients, ...schoolClients]) client.close();
monitor.disconnect();
redis.disconnect();
await node.kill('SIGTERM');
await cp(node.dataDir, pathOf('data'), { recursive: true });
await node.stop();
