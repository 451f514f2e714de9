import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect, request } from '@baize/client';
import { parse } from 'yaml';
import { spawnTethered } from '../../packages/private-redis/src/tethered.js';
import { eventually } from '../support/eventually.js';
import { findNginx, findRedis, freePort } from '../support/programs.js';
import { expectPageAt, root, serve, shell, stopServers, userEnv } from './machine.js';

// docker/'s own settings, run as plain processes. Only addresses and folders are changed.

const PASSWORD = 'fromDotEnv';
const BAIZE = [process.execPath, join(root, 'dist/cli/dist/main.js')];
const readDocker = (name) => fs.readFileSync(join(root, 'docker', name), 'utf8');

/** The compose file as it reads with only the password set. */
const { services } = parse(
  readDocker('compose.yaml').replace(/\$\{\w+:([-?])([^}]*)\}/g, (_, kind, text) =>
    kind === '-' ? text : PASSWORD,
  ),
  { merge: true },
);

const ports = { proxy: 0, redis: 0, 'node-a': 0, 'node-b': 0 };
const nodes = {};
const clients = [];
let scratch, url, redisEnv, redis, nginx;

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
    ...Object.fromEntries(settings.map(([variable, value]) => [variable, onLoopback(value)])),
    BAIZE_PORT: `${ports[name]}`,
    BAIZE_DATA_DIR: join(scratch, 'players'),
    BAIZE_PUBLIC_URL: url,
    BAIZE_TRUST_PROXY: '127.0.0.1',
    BAIZE_METRICS_TOKEN: 'scraper',
  });
}

const startNode = async (name) => (nodes[name] = await serve(scratch, [...BAIZE, 'serve'], nodeEnv(name)));

async function startNginx() {
  const folder = join(scratch, 'nginx');
  const settings = onLoopback(readDocker('nginx.conf'))
    .replaceAll('/tmp/', `${folder}/`)
    .replace('listen 8080', `listen 127.0.0.1:${ports.proxy}`);
  fs.writeFileSync(join(folder, 'nginx.conf'), settings);
  const args = ['-p', folder, '-e', 'stderr', '-c', join(folder, 'nginx.conf'), '-g', 'daemon off;'];
  nginx = spawnTethered(await findNginx(), args, folder);
  nginx.stderr.resume();
  await eventually(async () => expect((await fetch(`${url}/readyz`)).status).toBe(200));
}

beforeAll(async () => {
  scratch = fs.mkdtempSync(join(tmpdir(), 'baize-'));
  // Started by root, nginx's workers run as nobody, and must reach their own folder.
  fs.chmodSync(scratch, 0o711);
  for (const folder of ['bin', 'redis', 'nginx']) fs.mkdirSync(join(scratch, folder));
  for (const name of Object.keys(ports)) ports[name] = await freePort();
  url = `http://127.0.0.1:${ports.proxy}`;

  const { command, env } = await findRedis();
  fs.symlinkSync(command, join(scratch, 'bin/redis-server'));
  fs.symlinkSync(command.replace(/server$/, 'cli'), join(scratch, 'bin/redis-cli'));
  redisEnv = { ...env, ...services.redis.environment, PATH: `${join(scratch, 'bin')}:${env.PATH}` };

  await startRedisService();
  await Promise.all([startNode('node-a'), startNode('node-b')]);
  await startNginx();
});

afterAll(async () => {
  for (const client of clients) client.close();
  await Promise.all([stopServers(), stop(nginx), stop(redis)]);
  fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 3 });
});

test('the files agree with each other', () => {
  expect(services['node-a'].environment.BAIZE_TRUST_PROXY).toBe(services.proxy.networks.room.ipv4_address);
  const [, port] = /BAIZE_PORT=(\d+)/.exec(readDocker('Dockerfile'));
  const nodeNames = Object.keys(services).filter((name) => services[name].build);
  expect(readDocker('nginx.conf').match(/(?<=server )\S+:\d+/g)).toEqual(
    nodeNames.map((name) => `${name}:${port}`),
  );
});

test('Redis wants its password, and the nodes find nothing in its settings to warn of', async () => {
  const withoutPassword = { ...redisEnv, REDISCLI_AUTH: undefined };
  expect(await shell(scratch, ['redis-cli', '-p', `${ports.redis}`, 'ping'], withoutPassword)).toMatch(
    /NOAUTH/,
  );
  expect(await redisCli('config', 'get', 'appendfsync')).toBe('appendfsync\nalways');
  expect(nodes['node-a'].output()).not.toMatch(/"level":"(warn|error)".*Redis/);
});

test('nginx serves the page, and keeps the metrics in', async () => {
  await expectPageAt(url);
  const headers = { authorization: 'Bearer scraper' };
  expect((await fetch(`${nodes['node-a'].url}/metrics`, { headers })).status).toBe(200);
  for (const path of ['/metrics', '/METRICS/'])
    expect((await fetch(url + path, { headers })).status).toBe(404);
});

test('a hand is played through nginx while each node is replaced', async () => {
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
