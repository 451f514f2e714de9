// `npm run comeback`: how soon Chromium and Firefox are back at a table after a break in the network.
// Each tab is behind a proxy of its own, which also sees it return, so Firefox needs no driver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { onPath } from '../../packages/private-redis/src/programs/program.js';
import { launchChromium } from '../support/chromium.js';
import { type Proxy, startProxy } from '../support/proxy.js';
import { startRoom } from '../support/room.js';

const LIMIT_MS = 5000;
const GIVE_UP_MS = 70_000;
/** `drop` loses every byte and leaves the connections dead; `down` closes and refuses them. */
const BREAKS = [
  ['drop', 0],
  ['drop', 3],
  ['drop', 8],
  ['drop', 20],
  ['down', 2],
  ['down', 60],
] as const;

async function openInChromium(url: string) {
  const browser = await launchChromium();
  await (await browser.newPage()).goto(url);
  return () => browser.close();
}

async function openInFirefox(url: string) {
  const [command] = [process.env.FIREFOX_PATH ?? [], onPath('firefox'), onPath('firefox-esr')].flat();
  if (!command) throw new Error('This needs Firefox. Install it, or set FIREFOX_PATH.');
  // Firefox's own traffic goes to a proxy that refuses it. Loopback addresses are never proxied.
  const nowhere = await startProxy(url);
  nowhere.down();
  const preferences = {
    'network.proxy.type': 1,
    'network.proxy.http': '127.0.0.1',
    'network.proxy.http_port': nowhere.port,
    'network.proxy.ssl': '127.0.0.1',
    'network.proxy.ssl_port': nowhere.port,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
    'network.dns.forceResolve': '127.0.0.1',
    'network.trr.mode': 5,
    'network.captive-portal-service.enabled': false,
    'network.connectivity-service.enabled': false,
    'datareporting.policy.dataSubmissionEnabled': false,
    'browser.aboutwelcome.enabled': false,
  };
  const profile = await mkdtemp(join(tmpdir(), 'baize-firefox-'));
  const lines = Object.entries(preferences).map(
    ([name, value]) => `user_pref("${name}", ${JSON.stringify(value)});`,
  );
  await writeFile(join(profile, 'user.js'), lines.join('\n'));
  const firefox = spawn(command, ['--headless', '--no-remote', '--profile', profile, url], {
    stdio: 'ignore',
  });
  const exited = once(firefox, 'exit');
  return async () => {
    firefox.kill();
    await Promise.all([exited, nowhere.stop()]);
    await rm(profile, { recursive: true, force: true, maxRetries: 5 });
  };
}

/** Milliseconds from now until the proxy passes on such a message. */
async function until(proxy: Proxy, event: string): Promise<number> {
  const [from, startedAt] = [proxy.seen.toClient.length, performance.now()];
  while (!proxy.seen.toClient.slice(from).some((text) => text.includes(`["${event}"`))) {
    if (performance.now() - startedAt > GIVE_UP_MS) throw new Error(`No ${event} came in ${GIVE_UP_MS} ms.`);
    await sleep(10);
  }
  return performance.now() - startedAt;
}

const room = await startRoom({ page: true });
try {
  await room.addPlayer('ann');
  const table = await (await room.connect('ann')).createTable({ game: 'pontoon' });
  await table.sit();
  const measure = async ([browser, open]) => {
    const proxy = await startProxy(room.url);
    const arrived = until(proxy, 'snapshot');
    const close = await open(`${proxy.url}/t/${table.id}`);
    try {
      await arrived;
      for (const [kind, seconds] of BREAKS) {
        // The worst moment is just after a pulse, when the next is not missed for longest.
        await until(proxy, 'pulse');
        proxy[kind]();
        await sleep(seconds * 1000);
        proxy.up();
        const backMs = await until(proxy, 'snapshot');
        console.log(`${browser}: ${kind} for ${seconds} s, back ${(backMs / 1000).toFixed(1)} s later`);
        if (backMs > LIMIT_MS) process.exitCode = 1;
      }
    } finally {
      await close();
      await proxy.stop();
    }
  };
  const runs = Object.entries({ Chromium: openInChromium, Firefox: openInFirefox }).map(measure);
  await Promise.allSettled(runs);
  await Promise.all(runs);
} finally {
  await room.stop();
}
