import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { Batcher } from '../src/base/batcher.js';

test('items gather only while a batch is being handled, up to the greatest size', async () => {
  const batches = [];
  let finish;
  const batcher = new Batcher(
    3,
    (batch) => new Promise((resolve) => (batches.push(batch), (finish = resolve))),
  );
  const finishBatch = async () => {
    finish();
    await nextTurnOfLoop();
    await nextTurnOfLoop();
  };

  batcher.add(1);
  await nextTurnOfLoop();
  for (const item of [2, 3, 4, 5]) batcher.add(item);
  await nextTurnOfLoop();
  expect(batches).toEqual([[1]]);

  for (let count = 0; count < 3; count++) await finishBatch();
  batcher.add(6);
  await nextTurnOfLoop();
  expect(batches).toEqual([[1], [2, 3, 4], [5], [6]]);
});
