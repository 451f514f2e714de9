import { appendFile, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { connect } from '@baize/client';
import { onPath } from '@baize/programs';
import { plainly } from '../client/support.js';
import { eventually } from '../support/eventually.js';
import { runBaize, startNodeProcess } from '../support/node-process.js';

// No test may reach Cloudflare. This stand-in logs, in cloudflared's form, the lines that a test writes to a file.
const STAND_IN = `#!/bin/sh
[ "$1" = --version ] && echo 'cloudflared version 2026.1.0' && exit
cd "$(dirname "$0")"
echo "$*" >> runs
log() { echo "2027-01-01T10:00:00Z $1" >&2; }
log 'INF Thank you for trying Cloudflare Tunnel. Terms of Use (https://www.cloudflare.com/website-terms/)'
log 'INF Requesting new quick Tunnel on trycloudflare.com...'
[ -e offline ] && echo 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": dial tcp: no such host' >&2 && exit 1
log 'INF |  Your quick Tunnel has been created! Visit it at (it may take some time to be reachable):  |'
log "INF |  https://calm-lake-$(($(wc -l < runs))).trycloudflare.com                                    |"
log 'INF Registered tunnel connection connIndex=0 event=0 location=lhr01 protocol=quic'
: > lines
exec tail -f lines >&2
`;

let folder, node;
const clients = [];
beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'baize-share-'));
  await writeFile(join(folder, 'cloudflared'), STAND_IN, { mode: 0o755 });
});
afterEach(async () => {
  for (const client of clients.splice(0)) client.close();
  await node?.stop();
  await rm(folder, { recursive: true, force: true, maxRetries: 5 });
});

const others = process.env.PATH.split(delimiter).filter(
  (bin) => !onPath('cloudflared').includes(join(bin, 'cloudflared')),
);
const envWith = (...bins) => ({ PATH: [...bins, ...others].join(delimiter) });
const link = (run) => `https://calm-lake-${run}.trycloudflare.com`;
const untilSaid = (pattern) => eventually(() => expect(node.said.join('\n')).toMatch(pattern));
const failToServe = (env, ...args) =>
  runBaize(['serve', '--share', '--port', '0', '--data-dir', join(folder, 'data'), ...args], { env });

test('one tunnel is kept through a drop, a new link is announced, and the hand goes on', async () => {
  node = await startNodeProcess({
    args: ['--share'],
    env: envWith(folder),
    limits: { accountsPerAddressPerHour: 2 },
  });
  await untilSaid(
    /open https:\/\/calm-lake-1\S+ or scan:\n[^]*█[^]*passes through Cloudflare.*for this run only/,
  );
  await untilSaid(`${link(1)}/staff#`);
  const runs = async () => (await readFile(join(folder, 'runs'), 'utf8')).trim().split('\n');
  expect(await runs()).toEqual([expect.stringMatching(`^tunnel --no-autoupdate .*--url ${node.url}$`)]);

  const enter = async (origin, address) =>
    (
      await fetch(`${node.url}/api/guests`, {
        method: 'POST',
        headers: { origin, 'x-forwarded-for': address },
      })
    ).status;
  const statuses = [];
  for (const host of [1, 1, 2]) statuses.push(await enter(link(1), `192.0.2.${host}`));
  expect(statuses).toEqual([200, 200, 200]);
  expect(await enter('https://other.trycloudflare.com', '192.0.2.3')).toBe(403);

  const room = await connect(node.url, { guest: true });
  clients.push(room);
  expect(room.state.info.publicUrl).toBe(link(1));
  const table = await room.sit((await room.createTable({ game: 'highlow', turnSeconds: 120 })).id);
  const log = (...lines) =>
    appendFile(join(folder, 'lines'), lines.map((line) => `2027-01-01T10:05:00Z ${line}\n`).join(''));
  const DROP = 'INF Retrying connection in up to 1s connIndex=0';

  async function dropTwice() {
    await log(DROP, DROP, 'INF Registered tunnel connection connIndex=0');
    await untilSaid(/has dropped: .*\nThe tunnel is back, under the same link/);
    expect(await runs()).toHaveLength(1);
    await log(
      DROP,
      ...Array(3).fill(
        'ERR Register tunnel error from server side error="Unauthorized: Tunnel not found" connIndex=0',
      ),
    );
    await untilSaid(/The link has changed.*calm-lake-2[^]*guests come back as new guests/);
  }
  let dropped;
  const hand = await table.playHand(async (decision) => (await (dropped ??= dropTwice()), plainly(decision)));
  expect([await dropped, hand.result.stopped, room.state.info.publicUrl]).toEqual([undefined, null, link(2)]);
  expect([await enter(link(1), '192.0.2.4'), await enter(link(2), '192.0.2.4')]).toEqual([403, 200]);
  expect(await node.kill('SIGTERM')).toBe(0);
});

test('each way to fail at the start gets its sentence', async () => {
  expect(await failToServe(envWith())).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Install it, then try again:\n.*(install).*cloudflared/),
  });
  await writeFile(join(folder, 'offline'), '');
  expect(await failToServe(envWith(folder))).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/Cloudflare gave no link.*internet connection/),
  });
  expect(await failToServe(envWith(folder), '--domain', 'cards.baize.test')).toMatchObject({ code: 2 });
});
