import { DEFAULT_LIMITS } from '../src/base/limits.js';
import { createThrottles } from '../src/limits/table.js';

test('a burst from one address is bounded, and another address does not wait behind it', async () => {
  const { historyReads } = createThrottles(null, DEFAULT_LIMITS);
  const served = [];
  const ask = (address) => historyReads.join(address, async () => void served.push(address));
  const answers = await Promise.all([...Array.from({ length: 252 }, () => ask('busy')), ask('quiet')]);
  expect(answers.filter(Boolean)).toMatchObject(Array(2).fill({ code: 'rate_limited', retryAfterMs: 1000 }));
  expect([served.length, served.indexOf('quiet')]).toEqual([251, 1]);
});

test('two reads run at a time, and one that fails gives up its place', async () => {
  const { historyReads } = createThrottles(null, DEFAULT_LIMITS);
  let [running, most] = [0, 0];
  async function read() {
    most = Math.max(most, ++running);
    await new Promise(setImmediate);
    running -= 1;
    throw new Error('Redis is away');
  }
  const outcomes = await Promise.allSettled(
    [...'abcdeabcde'].map((address) => historyReads.join(address, read)),
  );
  expect([most, outcomes.filter(({ status }) => status === 'rejected').length]).toEqual([2, 10]);
});
