import type { HandRecord } from '@baize/rules';
import { attempt } from '../../base/attempt.js';
import { inPairs } from '../../redis/reader.js';
import type { Store } from '../../redis/store.js';
import { writeIfUnchanged } from './write-if-unchanged.js';

const HANDS_PER_STEP = 200;

type Change = (record: HandRecord) => HandRecord;

async function rewriteSome(store: Store, hands: [id: string, json: string][], change: Change): Promise<void> {
  const hash = store.keys.hands;
  const plans = hands.flatMap(([field, was]) => {
    const json = attempt(() => JSON.stringify(change(JSON.parse(was) as HandRecord))) ?? was;
    return json === was ? [] : [{ hash, field, was, writes: [['HSET', hash, field, json]] }];
  });
  await rewriteHands(store, await writeIfUnchanged(store, plans), change);
}

/** Applies `change` to these finished hands, but for any that are gone or damaged. */
export async function rewriteHands(store: Store, ids: string[], change: Change): Promise<void> {
  for (let at = 0; at < ids.length; at += HANDS_PER_STEP) {
    const some = ids.slice(at, at + HANDS_PER_STEP);
    const texts = await store.read((redis, keys) => redis.hmget(keys.hands, ...some));
    const found = some.flatMap((id, index): [string, string][] => (texts[index] ? [[id, texts[index]]] : []));
    await rewriteSome(store, found, change);
  }
}

/** Looks through every finished hand, and applies `change` to those whose JSON matches. */
export async function rewriteHandsMatching(store: Store, pattern: RegExp, change: Change): Promise<void> {
  let cursor = '0';
  do {
    const [next, found] = await store.read((redis, keys) =>
      redis.hscan(keys.hands, cursor, 'COUNT', HANDS_PER_STEP),
    );
    const matching = inPairs(found).filter(([, json]) => pattern.test(json));
    await rewriteSome(store, matching, change);
    cursor = next;
  } while (cursor !== '0');
}
