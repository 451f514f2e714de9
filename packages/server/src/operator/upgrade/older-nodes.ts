import { setTimeout as sleep } from 'node:timers/promises';
import { STORE_FORMAT } from '../../redis/keys.js';
import { inPairs } from '../../redis/reader.js';
import type { Store } from '../../redis/store.js';

/** A node beats five times a second, and is taken for dead after this long. */
const SILENCE_MS = 3000;
const POLL_MS = 100;

/** A node that hangs has no heartbeat, but is still subscribed. One that has just lost its link is the other way round. */
async function countNodes(store: Store): Promise<{ subscribed: number; beating: number; lastBeat: string }> {
  return store.read(async (redis, keys) => {
    const [[seconds], [, subscribed], beats] = await Promise.all([
      redis.time(),
      redis.pubsub('NUMSUB', keys.bus),
      redis.zrange(keys.nodes, '0', '-1', 'WITHSCORES'),
    ]);
    const times = inPairs(beats).map(([, time]) => time);
    const beating = times.filter((time) => Number(time) > Number(seconds) * 1000 - SILENCE_MS).length;
    return { subscribed: Number(subscribed), beating, lastBeat: times.join() };
  });
}

/** Waits out a node that has just been killed, and rejects if one is alive. `store` is in the old format. */
export async function requireNoOlderNodes(store: Store): Promise<void> {
  const first = await countNodes(store);
  const giveUpAt = performance.now() + SILENCE_MS;
  for (let now = first; now.subscribed + now.beating > 0; now = await countNodes(store)) {
    const hasBeaten = now.beating > 0 && now.lastBeat !== first.lastBeat;
    if (hasBeaten || performance.now() > giveUpAt) {
      if (!hasBeaten && now.subscribed === 0) return;
      const ifGone = hasBeaten
        ? ''
        : ' It has stopped answering: if its machine is gone, end its connection with "CLIENT KILL TYPE pubsub" in redis-cli.';
      throw new Error(
        `An older Baize is still running on this data, which has format ${store.format}. ` +
          `Stop every older node, then try again: this Baize will then upgrade the data to format ${STORE_FORMAT}. ` +
          `Nothing was changed.${ifGone}`,
      );
    }
    await sleep(POLL_MS);
  }
}
