import { t } from '@lingui/core/macro';
import { Sandbox } from './sandbox.js';

const PROBE_MS = 10_000;
/** The one address whose answer the room lets any origin receive, so that a request which gets through shows. */
const TARGET = '/sandbox.html';

/** A bot that answers with each way out of the sandbox that works. */
// eslint-disable-next-line lingui/no-unlocalized-strings
const PROBE = `export default async function ({ address }) {
  const ways = {
    fetch: () => fetch(address, { mode: 'no-cors', cache: 'no-store' }),
    policy: () => fetch('data:,'),
    storage: () => new Promise((onsuccess, onerror) => Object.assign(indexedDB.open('probe'), { onsuccess, onerror })),
    origin: () => (origin === 'null' ? Promise.reject() : null),
  };
  const tries = await Promise.allSettled(Object.values(ways).map(async (way) => way()));
  return Object.keys(ways).filter((_, index) => tries[index].status === 'fulfilled');
}`;

let hasHeld = false;

/** Rejects unless code in the sandbox fails to reach the room while the page itself does reach it. */
export async function probeSandbox(): Promise<void> {
  if (hasHeld) return;
  const address = new URL(TARGET, location.origin).href;
  const sandbox = new Sandbox(t`The sandbox’s own test`, { language: 'javascript', code: PROBE });
  const [control, ways] = await Promise.all([
    fetch(address, { cache: 'no-store' }).catch(() => null),
    sandbox
      .start()
      .then(() => sandbox.decide({ address }, PROBE_MS))
      .catch(() => null),
  ]);
  sandbox.close();
  if (!control?.ok || !Array.isArray(ways))
    throw new Error(
      t`The sandbox for bots could not be tested, so no code was run. Check your connection, and try again.`,
    );
  if (ways.length > 0)
    throw new Error(
      t`This browser lets code out of the sandbox for bots, so no code was run. Try an up-to-date Chrome or Firefox.`,
    );
  hasHeld = true;
}
