// `npm run comeback`: how soon Chromium and Firefox are back at a table after a break in the network.
// Each tab is behind a proxy of its own, which also sees it return.
import { setTimeout as sleep } from 'node:timers/promises';
import { launchChromium } from '../support/chromium.js';
import { openFirefox } from '../support/firefox.js';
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
  const tab = await openFirefox();
  await tab.goto(url);
  return tab.close;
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
