import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, request } from '@baize/client';
import { spawnTethered } from '@baize/programs';
import { parse } from 'yaml';
import { eventually } from '../support/eventually.js';
import { findCaddy, findRedis, freePort } from '../support/programs.js';
import { DOMAIN, fetchTrusting, startAuthority } from './authority.js';
import { expectPageAt, root, serve, shell, stopServers, userEnv } from './machine.js';

// docker/'s own settings, run as plain processes. Only addresses and folders are changed.

const PASSWORD = 'fromDotEnv';
const BAIZE = [process.execPath, join(root, 'dist/cli/dist/main.js')];
const readDocker = (name) => fs.readFileSync(join(root, 'docker', name), 'utf8');

const DOT_ENV = { REDIS_PASSWORD: PASSWORD, BAIZE_DOMAIN: DOMAIN, BAIZE_REGISTRATION: 'false' };

/** The compose file as it reads with these variables. The innermost is filled in first. */
function composeWith(variables) {
  const fill = (_, name, kind, text) =>
    kind === '+' ? (variables[name] ? text : '') : (variables[name] ?? text);
  const VARIABLE = /\$\{(\w+):([-?+])([^${}]*)\}/g;
  return parse(readDocker('compose.yaml').replace(VARIABLE, fill).replace(VARIABLE, fill), { merge: true })
    .services;
}
const services = composeWith(DOT_ENV);

const ports = { proxy: 0, httpPort: 0, httpsPort: 0, redis: 0, 'node-a': 0, 'node-b': 0 };
const nodes = {};
const clients = [];
let scratch, url, redisEnv, redis, caddy, authority;
let caddyLog = '';

const onLoopback = (text) =>
  text.replace(/(node-a|node-b|redis):\d+/g, (_, name) => `127.0.0.1:${ports[name]}`);
const redisCli = async (...args) =>
  (await shell(scratch, ['redis-cli', '-p', `${ports.redis}`, ...args], redisEnv)).trim();

async function stop(child) {
  if (child?.exitCode === null && child.kill('SIGKILL')) await once(child, 'exit');
}

async function startRedisService() {
  const { entrypoint, command, volumes } = services.redis;
  const mounts = Object.fromEntries(volumes.map((volume) => volume.split(':').slice(0, 2).reverse()));
  const words = [...entrypoint, ...command].map((word) =>
    mounts[word] ? join(root, 'docker', mounts[word]) : word,
  );
  const args = [...words.slice(1), '--bind', '127.0.0.1', '--port', `${ports.redis}`];
  redis = spawnTethered({ command: words[0], env: redisEnv }, args, join(scratch, 'redis'));
  redis.stdout.resume();
  await eventually(async () => expect(await redisCli('ping')).toBe('PONG'));
}

function nodeEnv(name) {
  const settings = Object.entries(services[name].environment).filter(([, value]) => value !== null);
  return userEnv({
    ...(services[name].env_file.includes('.env') && DOT_ENV),
    ...Object.fromEntries(settings.map(([variable, value]) => [variable, onLoopback(value)])),
    BAIZE_HOST: '127.0.0.1',
    BAIZE_PORT: `${ports[name]}`,
    BAIZE_DATA_DIR: join(scratch, 'players'),
    BAIZE_PUBLIC_URL: url,
    BAIZE_TRUST_PROXY: '127.0.0.1',
    BAIZE_METRICS_TOKEN: 'scraper',
  });
}

const startNode = async (name) => (nodes[name] = await serve(scratch, [...BAIZE, 'serve'], nodeEnv(name)));

async function startCaddy() {
  const folder = join(scratch, 'caddy');
  const settings = onLoopback(readDocker('Caddyfile'))
    .replace('/certificates', folder)
    .replace('log {', 'log {\nlevel DEBUG')
    .replace(':8080', `:${ports.proxy}`)
    .replace('_port 8081', `_port ${ports.httpPort}`)
    .replace('_port 8443', `_port ${ports.httpsPort}`);
  fs.writeFileSync(join(folder, 'Caddyfile'), settings);
  const { command, env } = await findCaddy();
  const given = { BAIZE_DOMAIN: DOMAIN, BAIZE_ACME_URL: authority.url };
  expect(Object.keys(services.proxy.environment)).toEqual(expect.arrayContaining(Object.keys(given)));
  const own = { ...given, ...authority.env, XDG_CONFIG_HOME: folder, XDG_DATA_HOME: folder };
  caddy = spawnTethered({ command, env: { ...env, ...own } }, ['run'], folder);
  caddy.stderr.on('data', (text) => (caddyLog += text));
  await untilEachRequestGets('/readyz', 200);
}

/** The proxy takes the nodes in turn, so four requests in a row meet both. */
const untilEachRequestGets = (path, status) =>
  eventually(async () => {
    for (let count = 0; count < 4; count++)
      expect((await fetch(url + path, { signal: AbortSignal.timeout(4000) })).status).toBe(status);
  });

beforeAll(async () => {
  scratch = fs.mkdtempSync(join(tmpdir(), 'baize-'));
  for (const folder of ['bin', 'redis', 'caddy']) fs.mkdirSync(join(scratch, folder));
  for (const name of Object.keys(ports)) ports[name] = await freePort();
  url = `http://127.0.0.1:${ports.proxy}`;

  const { command, env } = await findRedis();
  fs.symlinkSync(command, join(scratch, 'bin/redis-server'));
  fs.symlinkSync(command.replace(/server$/, 'cli'), join(scratch, 'bin/redis-cli'));
  redisEnv = { ...env, ...services.redis.environment, PATH: `${join(scratch, 'bin')}:${env.PATH}` };

  await startRedisService();
  await Promise.all([startNode('node-a'), startNode('node-b')]);
  authority = await startAuthority(ports);
  await startCaddy();
});

afterAll(async () => {
  for (const client of clients) client.close();
  await Promise.all([stopServers(), stop(caddy), authority?.stop(), stop(redis)]);
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

test('the files agree with each other', () => {
  expect(services['node-a'].environment.BAIZE_TRUST_PROXY).toBe(services.proxy.networks.room.ipv4_address);
  const [, port] = /BAIZE_PORT=(\d+)/.exec(readDocker('Dockerfile'));
  expect(new Set(readDocker('Caddyfile').match(/node-\w:\d+/g))).toEqual(
    new Set([`node-a:${port}`, `node-b:${port}`]),
  );
  const publicPorts = (all) => parse(readDocker('ports.yaml')).services[all.proxy.extends.service].ports;
  const plain = composeWith({ REDIS_PASSWORD: PASSWORD });
  expect([plain, services].map(publicPorts)).toEqual([[], ['80:8081', '443:8443']]);
  expect([plain, services].map((all) => all['node-a'].environment.BAIZE_PUBLIC_URL)).toEqual([
    'http://localhost:8080',
    `https://${DOMAIN}`,
  ]);
});

test('Redis wants its password, and the nodes find nothing in its settings to warn of', async () => {
  const withoutPassword = { ...redisEnv, REDISCLI_AUTH: undefined };
  expect(await shell(scratch, ['redis-cli', '-p', `${ports.redis}`, 'ping'], withoutPassword)).toMatch(
    /NOAUTH/,
  );
  expect(await redisCli('config', 'get', 'appendfsync')).toBe('appendfsync\nalways');
  expect(nodes['node-a'].output()).not.toMatch(/"level":"(warn|error)".*Redis/);
});

test('a setting in .env reaches the nodes', async () => {
  expect((await request({ url }, 'GET /api/room', {})).registration).toBe(false);
});

test('with a domain, Caddy gets its certificate and a hand is played over wss', async () => {
  const secure = `https://${DOMAIN}:${ports.httpsPort}`;
  await eventually(() => fetchTrusting(authority.ca, `${secure}/readyz`));
  expect((await authority.playHand(secure)).verdict).toBe('verified');
});

test('Caddy serves the page, and keeps the metrics in', async () => {
  await expectPageAt(url);
  const headers = { authorization: 'Bearer scraper' };
  expect((await fetch(`${nodes['node-a'].url}/metrics`, { headers })).status).toBe(200);
  for (const path of ['/metrics', '/METRICS/'])
    expect((await fetch(url + path, { headers })).status).toBe(404);
});

test('a hand is played through Caddy while each node is replaced', async () => {
  clients.push(await connect(url, { guest: true }), await connect(url, { guest: true }));
  const { id } = await clients[0].createTable({ game: 'highlow', turnSeconds: 60 });
  const tables = await Promise.all(clients.map((client) => client.sit(id)));
  const toReplace = ['node-a', 'node-b'];

  async function decide({ choices: [{ move, min }] }) {
    const name = toReplace.shift();
    if (name) {
      expect(await nodes[name].terminate()).toEqual([0, null]);
      for (let count = 0; count < 4; count++) await request({ url }, 'GET /api/leaderboard', {});
      await startNode(name);
    }
    return { move, amount: min };
  }

  const [hand, sameHand] = await Promise.all(tables.map((table) => table.playHand(decide)));
  expect(toReplace).toEqual([]);
  expect(sameHand.result).toEqual(hand.result);
  expect(await clients[0].request('GET /api/hands/:id', { id: hand.id })).toMatchObject({ handNumber: 1 });
  await expect(shell(scratch, [...BAIZE, 'audit'], nodeEnv('node-a'))).resolves.toMatch(/balance/);
}, 120_000);

test('a node that hangs is taken out', async () => {
  nodes['node-a'].signal('SIGSTOP');
  await untilEachRequestGets('/api/room', 200).finally(() => nodes['node-a'].signal('SIGCONT'));
});

test('in an upgrade the scripts of both pages are served, and a failed request is logged without its address', async () => {
  await nodes['node-b'].terminate();
  const newer = createServer((asked, answer) =>
    asked.url.includes('invite')
      ? asked.destroy()
      : answer.writeHead(/z$|newer/.test(asked.url) ? 200 : 404).end(),
  ).listen(ports['node-b'], '127.0.0.1');
  try {
    await untilEachRequestGets('/assets/newer.js', 200);
    const [older] = fs.readdirSync(join(root, 'dist/web/dist/assets'));
    await untilEachRequestGets(`/assets/${older}`, 200);
    const before = caddyLog.length;
    await eventually(async () =>
      expect((await fetch(`${url}/api/guests?invite=secret`, { method: 'POST' })).status).toBe(502),
    );
    await eventually(() => expect(caddyLog.slice(before)).toContain('502'));
    expect(caddyLog).not.toContain('secret');
  } finally {
    newer.close().closeAllConnections();
  }
  await startNode('node-b');
});

test('without Redis the page still loads, and Redis starts on a file that ends in zeros', async () => {
  await stop(redis);
  for (const node of Object.values(nodes))
    await eventually(async () => expect((await fetch(`${node.url}/readyz`)).status).toBe(503));
  caddyLog = '';
  await eventually(() => expect(caddyLog.match(/out of tolerances/g)?.length).toBeGreaterThan(2));
  expect((await fetch(url)).status).toBe(200);
  fs.appendFileSync(
    join(scratch, 'redis/appendonlydir/appendonly.aof.1.incr.aof'),
    Buffer.concat([Buffer.from('*2\r\n$4\r\nIN'), Buffer.alloc(1_100_000)]),
  );
  await startRedisService();
  await expect(shell(scratch, [...BAIZE, 'audit'], nodeEnv('node-a'))).resolves.toMatch(/balance/);
});

test('Redis drops a half-written transaction whole, and keeps what is written next', async () => {
  await stop(redis);
  const file = join(scratch, 'redis/appendonlydir/appendonly.aof.1.incr.aof');
  fs.appendFileSync(file, '*1\r\n$5\r\nMULTI\r\n*2\r\n$4\r\nINCR\r\n$4\r\ntorn\r\n*2\r\n$4\r\nIN');
  await startRedisService();
  await redisCli('eval', "redis.call('INCR', 'next') redis.call('INCR', 'next')", '0');
  await stop(redis);
  await startRedisService();
  expect(await redisCli('exists', 'torn')).toBe('0');
  expect(await redisCli('get', 'next')).toBe('2');
  await eventually(async () => expect((await fetch(`${url}/readyz`)).status).toBe(200));
});
