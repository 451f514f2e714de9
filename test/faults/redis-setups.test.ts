import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parseRedisUrl } from '@baize/server';
import { LIMITS } from '../chaos/cluster.js';
import { whenRoom } from '../client/support.js';
import { eventually } from '../support/eventually.js';
import { runBaize, startNodeProcess } from '../support/node-process.js';
import { freePort } from '../support/programs.js';
import { startProxy } from '../support/proxy.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import {
  adminOf,
  bareClient,
  deal,
  expectSameHandEnds,
  firstBet,
  keepPlaying,
  midHand,
  readiness,
  scenario,
  SLOW_MS,
} from './support.js';

const PASSWORD = 'p@ss/w:rd';
const ESCAPED = encodeURIComponent(PASSWORD);

async function tempFolder(keep) {
  const path = await mkdtemp(join(tmpdir(), 'baize-redis-setup-'));
  await keep({ stop: () => rm(path, { recursive: true, force: true }) });
  return path;
}

async function startReplicated(keep, count) {
  const args = ['--requirepass', PASSWORD, '--masterauth', PASSWORD, '--repl-diskless-sync-delay', '0'];
  const primary = await keep(startRedis({ args }));
  const replicas = [];
  while (replicas.length < count)
    replicas.push(await keep(startRedis({ args: [...args, '--replicaof', '127.0.0.1', `${primary.port}`] })));
  const urlOf = ({ port }) => `redis://:${ESCAPED}@127.0.0.1:${port}`;
  const admin = await keep(adminOf(urlOf(primary)));
  await admin.set('linked', 1);
  expect(await admin.wait(count, SLOW_MS / 2)).toBe(count);
  return { primary, replicas, urlOf };
}

test.concurrent(
  'a Sentinel failover under play, waiting for one replica, loses nothing, though sentinels die and freeze',
  scenario(async (keep) => {
    const { primary, urlOf } = await startReplicated(keep, 2);
    const settings = join(await tempFolder(keep), 'sentinel.conf');
    const lines = [
      `monitor room 127.0.0.1 ${primary.port} 1`,
      `auth-pass room ${PASSWORD}`,
      'down-after-milliseconds room 2000',
      'failover-timeout room 5000',
    ];
    await writeFile(settings, `requirepass watcher\n${lines.map((line) => `sentinel ${line}\n`).join('')}`);
    const sentinel = await keep(startRedis({ args: [settings, '--sentinel'] }));
    const asked = await keep(adminOf(`redis://:watcher@127.0.0.1:${sentinel.port}`));
    // Of those that are named, the first has died, the second is frozen, and the third falls silent once it is in use.
    const [gone, frozen] = [await keep(startRedis()), await keep(startRedis())];
    await gone.kill();
    await frozen.kill('SIGSTOP');
    const failing = await keep(startProxy(sentinel.url));
    const named = [gone, frozen, failing, sentinel].map(({ port }) => `127.0.0.1:${port}`);
    const url = `redis+sentinel://:${ESCAPED}@${named}/room?sentinelPassword=watcher`;
    const start = () => keep(startRoom({ redis: { url }, settings: { waitReplicas: 1 }, limits: LIMITS }));
    const play = await keepPlaying(keep, [await start(), await start()]);
    await eventually(async () => expect(await asked.call('SENTINEL', 'REPLICAS', 'room')).toHaveLength(2));
    await play.hands(3);

    failing.drop();
    await primary.kill();
    await play.hands(3);

    const [, port] = await asked.call('SENTINEL', 'GET-MASTER-ADDR-BY-NAME', 'room');
    expect(Number(port)).not.toBe(primary.port);
    await play.expectNothingLost(await keep(adminOf(urlOf({ port }))));
  }),
  SLOW_MS,
);

test.concurrent(
  'with --wait-replicas nothing is acknowledged until the replica has it, and its absence is an outage',
  scenario(async (keep) => {
    const { primary, replicas, urlOf } = await startReplicated(keep, 1);
    const node = await keep(startNodeProcess({ redisUrl: urlOf(primary), args: ['--wait-replicas', '1'] }));
    const game = await deal(keep, [node, node], { turnSeconds: 300 });
    const [client, table] = [game.clients[game.first], game.tables[game.first]];
    const send = await bareClient(keep, node, client);
    const bet = firstBet(table);

    await replicas[0].kill('SIGSTOP');
    expect((await send('move', bet)).code).toMatch(/outcome_unknown|unavailable/);
    await whenRoom(client, ({ status }) => status === 'unavailable');
    expect([(await send('move', bet)).code, await readiness(node)]).toEqual(['unavailable', 503]);
    const added = await runBaize(['players', 'add', 'unconfirmed', ...node.storeArgs]);
    expect([added.code, added.stderr]).toEqual([1, expect.stringContaining('replicas')]);
    await replicas[0].kill('SIGCONT');

    await eventually(async () => expect(await send('move', bet)).toEqual({ ok: true }));
    const replica = await keep(adminOf(urlOf(replicas[0])));
    expect(await replica.zscore('baize:balances', client.state.account.id)).toBe('90');
    await whenRoom(client, ({ account }) => account.chips === 90);
    await table.until(({ hand }) => hand.steps.length > 0);
    await expectSameHandEnds(game);
  }),
  SLOW_MS,
);

test.concurrent(
  'Redis with TLS and a user works; an unknown certificate or a wrong password is named, without the password',
  scenario(async (keep) => {
    const folder = await tempFolder(keep);
    const [key, certificate] = ['key.pem', 'certificate.pem'].map((name) => join(folder, name));
    const request =
      'req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=localhost -addext subjectAltName=IP:127.0.0.1';
    await promisify(execFile)('openssl', [...request.split(' '), '-keyout', key, '-out', certificate]);
    const port = await freePort();
    const tls = [
      '--tls-port',
      `${port}`,
      '--tls-cert-file',
      certificate,
      '--tls-key-file',
      key,
      '--tls-auth-clients',
      'no',
    ];
    const user = ['--user', 'baize', 'on', `>${PASSWORD}`, '~baize:*', '&baize:*', '+@all', '-@admin'];
    await keep(startRedis({ args: [...tls, '--requirepass', 'another', ...user] }));
    const redisUrl = `rediss://baize:${ESCAPED}@127.0.0.1:${port}`;
    const env = { NODE_EXTRA_CA_CERTS: certificate };

    const node = await keep(startNodeProcess({ redisUrl, env }));
    await expectSameHandEnds(await midHand(keep, [node, node]));
    const untrusted = await runBaize(['audit', '--redis-url', redisUrl]);
    const wrong = await runBaize(['audit', '--redis-url', redisUrl.replace(ESCAPED, 'mistaken')], { env });

    expect(untrusted).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^baize: Cannot use Redis.*certificate/),
    });
    expect(wrong).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^baize: Cannot use Redis.*WRONGPASS/),
    });
    expect(JSON.stringify([untrusted, wrong, node.logs, node.said])).not.toMatch(/p@ss|p%40ss|mistaken/);
    expect(node.logs.filter(({ level }) => level === 'error')).toEqual([]);
  }),
  SLOW_MS,
);

test('TLS names the host in its handshake, as a hosted Redis may need', () => {
  expect(parseRedisUrl('rediss://redis.example.org').tls).toEqual({ servername: 'redis.example.org' });
  expect(parseRedisUrl('rediss://[::1]:6380').tls).toEqual({});
});
