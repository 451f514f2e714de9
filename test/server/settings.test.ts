import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { DEFAULT_LIMITS } from '@baize/server';
import { Command } from 'commander';
import { lanAddresses, lanInvitation } from '../../packages/cli/src/serve/lan.js';
import { SERVE_SETTINGS, settingsOf } from '../../packages/cli/src/serve/settings.js';
import { addSettings } from '../../packages/cli/src/setting.js';
import { eventually } from '../support/eventually.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import { call } from '../support/wire.js';

const BAIZE = 'packages/cli/dist/main.js';
const dataDir = mkdtempSync(join(tmpdir(), 'baize-settings-'));
afterAll(() => rmSync(dataDir, { recursive: true }));

function read(args, variables = {}) {
  const before = process.env;
  process.env = variables;
  try {
    const command = addSettings(
      new Command().exitOverride().configureOutput({ writeErr: () => undefined }),
      SERVE_SETTINGS,
    );
    return settingsOf(
      command
        .action(() => undefined)
        .parse(args, { from: 'user' })
        .opts(),
    );
  } finally {
    process.env = before;
  }
}

test('a flag overrides its BAIZE_ variable, which overrides the plain one', () => {
  expect(read([])).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    redisUrl: null,
    trace: false,
    guests: true,
  });
  expect(read([], { PORT: '1', BAIZE_PORT: '', REDIS_URL: 'redis://a' })).toMatchObject({
    port: 1,
    redisUrl: 'redis://a',
  });
  expect(read([], { PORT: '1', BAIZE_PORT: '2' }).port).toBe(2);
  expect(read(['--port', '0'], { BAIZE_PORT: '2' }).port).toBe(0);
  expect(
    read(['--no-guests'], { BAIZE_REGISTRATION: 'false', BAIZE_TRACE: '0', BAIZE_LAN: 'true' }),
  ).toMatchObject({
    guests: false,
    registration: false,
    trace: false,
    host: '0.0.0.0',
  });
  expect(read(['--limit', 'tables=5,maxBet=7', '--limit', 'refillTo=9']).limits).toEqual({
    ...DEFAULT_LIMITS,
    tables: 5,
    maxBet: 7,
    refillTo: 9,
  });
});

test.each([
  [['--port', '70000'], {}, '--port is not valid. It must be a whole number from 0 to 65535.'],
  [[], { PORT: 'http' }, 'PORT is not valid'],
  [[], { BAIZE_TRACE: 'maybe' }, 'BAIZE_TRACE is not valid. It must be true or false.'],
  [['--public-url', 'https://example.org/cards'], {}, '--public-url is not valid'],
  [['--trust-proxy', '10.0.0.0/99'], {}, '--trust-proxy is not valid'],
  [['--limit', 'tabels=5'], {}, 'the names are startChips'],
  [['--limit', 'tables=-1'], {}, 'tables must be a whole number'],
  [[], { REDIS_URL: 'mysql://user:hunter2@host' }, /^error: REDIS_URL is not valid(?!.*hunter2)/],
])('%j with %j is refused by name', (args, variables, message) => {
  expect(() => read(args, variables)).toThrow(message);
});

test('the settings page has every flag with its variable, and every limit with its default', () => {
  const rows = [...readFileSync('docs/settings.md', 'utf8').matchAll(/^\| `([\w-]+)` +\| (.*?) +\|/gm)];
  const flags = addSettings(new Command(), SERVE_SETTINGS).options.map(({ long, description }) => [
    long,
    expect.stringContaining(/env: (\w+)/.exec(description)[1]),
  ]);
  const limits = Object.entries(DEFAULT_LIMITS).map(([name, value]) => [name, String(value)]);
  expect(rows.map(([, name, second]) => [name, second])).toEqual([...flags, ...limits]);
});

test('--lan prefers the home network to bridges, and prints its address as a QR code', () => {
  const at = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  const interfaces = {
    lo: at('127.0.0.1', true),
    docker0: at('172.17.0.1'),
    eth0: at('10.0.0.7'),
    wlan0: at('192.168.1.9'),
  };
  expect(lanAddresses(interfaces)).toEqual(['192.168.1.9', '10.0.0.7', '172.17.0.1']);
  expect(lanInvitation(['http://192.168.1.9:3000'])).toMatch(
    /open http:\/\/192\.168\.1\.9:3000 or scan:(\n[█▀▄ ]{29}){15}$/,
  );
  expect(lanInvitation([])).toContain('no network address');
});

test('with --lan, invitations name the address that phones are given', async () => {
  const redis = await startRedis();
  const args = [
    'serve',
    '--lan',
    '--host',
    '127.0.0.2',
    '--port',
    '0',
    '--redis-url',
    redis.url,
    '--data-dir',
    dataDir,
  ];
  const child = spawn(process.execPath, [BAIZE, ...args]);
  let printed = '';
  child.stdout.on('data', (text) => (printed += text));
  try {
    const [, url] = await eventually(
      () => /Baize is ready at (\S+)/.exec(printed) ?? Promise.reject(new Error(printed)),
    );
    expect(printed).toContain(`open ${url} or scan`);
    expect((await call(url, 'GET /api/room')).body.publicUrl).toBe(url);
  } finally {
    child.kill();
    expect(await once(child, 'exit')).toEqual([0, null]);
    await redis.stop();
  }
});

test('a port in use, and data of a later format, stop the start with one clear line', async () => {
  const room = await startRoom();
  const serve = (port) => {
    const args = [
      'serve',
      '--port',
      String(port),
      '--redis-url',
      room.redis.url,
      '--data-dir',
      dataDir,
      '--log-level',
      'silent',
    ];
    const { status, stderr } = spawnSync(process.execPath, [BAIZE, ...args], {
      encoding: 'utf8',
      timeout: 30_000,
    });
    return [status, stderr];
  };
  try {
    expect(serve(room.port)).toEqual([
      1,
      `baize: Cannot listen on port ${room.port} of 127.0.0.1: it is in use. Choose another with --port.\n`,
    ]);
    await room.store.redis.hset(room.store.keys.meta, 'format', 4);
    expect(serve(0)).toEqual([
      1,
      'baize: The data in Redis has format 4, and this Baize reads format 3. Upgrade Baize.\n',
    ]);
  } finally {
    await room.stop();
  }
});

test('a mistyped data folder is not audited as an empty room', () => {
  const args = [BAIZE, 'audit', '--data-dir', join(dataDir, 'typo')];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', env: {} });
  expect([status, stderr]).toEqual([1, expect.stringContaining('There is no data folder at')]);
});
