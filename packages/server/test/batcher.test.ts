import { setImmediate as nextTurnOfLoop } from 'node:timers/promises';
import { jest } from '@jest/globals';
import { Batcher } from '../src/base/batcher.js';

let now;
beforeEach(() => {
  now = 1000;
  jest.spyOn(performance, 'now').mockImplementation(() => now);
});
afterEach(() => jest.restoreAllMocks());

/** Adds items one after another, each once the last has been handled, and says how many went without a timer. */
async function sentAtOnce(batcher, handled, items) {
  let count = 0;
  for (const item of items) {
    const before = handled.length;
    batcher.add(item);
    await nextTurnOfLoop();
    if (handled.length > before) count += 1;
    while (handled.length === before) await nextTurnOfLoop();
  }
  return count;
}

const numbers = (count) => Array.from({ length: count }, (_, index) => index);

test.each([
  ['a few tables never wait, however fast they play', numbers(60).map((index) => index % 4), 60],
  ['many tables wait for each other', numbers(20), 16],
])('%s', async (_name, items, expected) => {
  const handled = [];
  const batcher = new Batcher(100, async (batch) => void handled.push(...batch));

  expect(await sentAtOnce(batcher, handled, items)).toBe(expected);

  now += 500;
  expect(await sentAtOnce(batcher, handled, [1, 2])).toBe(2);
});

test('a batch that fills up goes without waiting any longer', async () => {
  const sizes = [];
  const batcher = new Batcher(20, async (batch) => void sizes.push(batch.length));
  const add = async (count) => {
    for (const item of numbers(count)) batcher.add(item);
    await nextTurnOfLoop();
    await nextTurnOfLoop();
  };
  // With no timer able to fire, only a full batch can end a wait.
  jest.spyOn(globalThis, 'setTimeout').mockImplementation(() => undefined);

  await add(16);
  await add(19);
  expect(sizes).toEqual([16]);

  await add(1);
  expect(sizes).toEqual([16, 20]);
});

test("hearing another node's batch shortens the wait for a turn", async () => {
  const batcher = new Batcher(100, async () => undefined);
  const timers = jest.spyOn(globalThis, 'setTimeout').mockImplementation(() => undefined);
  batcher.heardOther();
  for (const item of numbers(16)) batcher.add(item);
  await nextTurnOfLoop();

  batcher.add(0);
  now += 16;
  batcher.heardOther();
  batcher.heardOther();

  expect(timers.mock.calls.map(([, ms]) => ms)).toEqual([30, 10]);
});
