import { once } from 'node:events';
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { request } from '@baize/client';
import { run } from '@baize/programs';
import { eventually } from '../support/eventually.js';
import { runBaize, startNodeProcess } from '../support/node-process.js';
import { freePort } from '../support/programs.js';
import { DOMAIN, fetchTrusting, startAuthority } from './authority.js';

let authority, ports, folder;
const nodes = [];
beforeAll(async () => {
  ports = { httpPort: await freePort(), httpsPort: await freePort() };
  authority = await startAuthority(ports);
  folder = await mkdtemp(join(tmpdir(), 'baize-domain-'));
});
afterEach(() => Promise.all(nodes.splice(0).map((node) => node.stop())));
afterAll(() => authority.stop().then(() => rm(folder, { recursive: true, force: true, maxRetries: 5 })));

const flagsFor = ({ httpPort, httpsPort }) => [
  ...['--domain', DOMAIN, '--acme-url', authority.url],
  ...['--http-port', `${httpPort}`, '--https-port', `${httpsPort}`],
];
const serve = async (args) => nodes[nodes.push(await startNodeProcess({ args, env: authority.env })) - 1];
const untilSaid = (node, pattern) => eventually(() => expect(node.said.join('\n')).toMatch(pattern));
const failToServe = (env = {}) =>
  runBaize(['serve', '--port', '0', '--data-dir', join(folder, 'data'), ...flagsFor(ports)], {
    env: { ...authority.env, ...env },
  });

test('Caddy gets a certificate and keeps it, a hand is played over wss, and Caddy comes and goes with the room', async () => {
  const url = `https://${DOMAIN}:${ports.httpsPort}`;
  const node = await serve([...flagsFor(ports), '--public-url', url]);
  await untilSaid(node, /has its certificate/);
  const get = (path, headers) => fetchTrusting(authority.ca, url + path, headers);
  const { serialNumber, headers } = await eventually(() => get('/api/room', { origin: url }));
  expect(headers['strict-transport-security']).toMatch(/max-age/);
  expect(await authority.playHand(url)).toEqual({ publicUrl: url, verdict: 'verified' });
  expect((await get('/metrics')).status).toBe(401);
  await expect(request(node, 'POST /api/sessions', { login: 'p1', password: 'p1' })).rejects.toThrow();
  expect(await readdir(join(node.dataDir, 'caddy'), { recursive: true })).toContainEqual(
    expect.stringContaining(`${DOMAIN}.crt`),
  );
  expect(JSON.parse(await readFile(join(node.dataDir, 'caddy/caddy.json'), 'utf8')).admin.disabled).toBe(
    true,
  );

  const children = await run('ps', ['-A', '-o', 'pid=,ppid=,comm=']);
  process.kill(Number(new RegExp(`(\\d+) +${node.pid} .*caddy`).exec(children)[1]), 'SIGKILL');
  await untilSaid(node, /Caddy is running again/);
  expect((await eventually(() => get('/readyz'))).serialNumber).toBe(serialNumber);

  await node.kill('SIGKILL');
  await eventually(() => expect(get('/readyz')).rejects.toThrow(/ECONNREFUSED/));
});

test('a name that does not lead here gets a sentence, and the room runs meanwhile', async () => {
  const node = await serve(flagsFor({ httpPort: await freePort(), httpsPort: await freePort() }));
  await untilSaid(node, /has no certificate yet: the name does not lead here, so check that its DNS record/);
  expect((await request(node, 'GET /api/room', {})).publicUrl).toBe(`https://${DOMAIN}`);
  expect(await node.kill('SIGTERM')).toBe(0);
});

test('a port that is taken gets a sentence', async () => {
  const other = createServer().listen(ports.httpPort);
  await once(other, 'listening');
  const { code, stderr } = await failToServe().finally(() => other.close());
  expect([code, stderr]).toEqual([1, expect.stringMatching(`^baize: Port ${ports.httpPort} is taken.*\n$`)]);
});

test('so does one that needs rights', async () => {
  // Root may use any port, so a stand-in says what Caddy says to anyone else.
  const refusal =
    'Error: loading initial config: loading new config: http app module: start: listening on :443: listen tcp :443: bind: permission denied';
  await writeFile(
    join(folder, 'caddy'),
    `#!/bin/sh\n[ "$1" = version ] && echo v2.8.4 && exit\necho '${refusal}' >&2\nexit 1\n`,
    { mode: 0o755 },
  );
  const { code, stderr } = await failToServe({ PATH: folder + delimiter + process.env.PATH });
  expect([code, stderr]).toEqual([
    1,
    expect.stringMatching(/Port 443 needs rights.*sudo setcap cap_net_bind_service=\+ep \/.*caddy/),
  ]);
});
