import { jest } from '@jest/globals';
import { Sequencer } from '../../packages/server/src/live/sequencer.js';

const update = (count) => ({ prev: `${count - 1}.x`, version: `${count}.x` });

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

test.each([
  ['in order', [2, 3], [2, 3], 0],
  ['out of order', [4, 3, 2], [2, 3, 4], 0],
  ['twice', [2, 2, 3, 3], [2, 3], 0],
  ['with one missing', [2, 4], [2], 1],
  ['with one missing, while another was being waited for', [3, 2, 5], [2, 3], 1],
])('updates that come %s', (_how, arrivals, released, gaps) => {
  const seen = { released: [], gaps: 0 };
  const sequencer = new Sequencer(
    ({ version }) => seen.released.push(parseInt(version)),
    () => (seen.gaps += 1),
  );
  sequencer.jumpTo('1.x');
  for (const count of arrivals) sequencer.take(update(count));
  jest.runAllTimers();
  expect(seen).toEqual({ released, gaps });
});
