import { measureContest } from './measurements/contest.js';
import { measureKnockout } from './measurements/knockout.js';
import { measurePeers } from './measurements/peers.js';

test('the benchmark plays whole hands on Baize and on a peer, and counts what they cost', async () => {
  const pace = { rounds: 1, forMs: 30_000, actions: 60 };
  const { saturated, paced } = await measurePeers({
    names: ['baize', 'bareSocketIo'],
    tables: 1,
    warming: { ...pace, actions: 1 },
    saturated: pace,
    paced: { ...pace, everyMs: 2 },
  });

  for (const row of [...saturated, ...paced]) {
    expect(row.actions.median).toBe(60);
    // A hand is four players getting ready and at most 13 moves.
    expect(row.hands.median).toBeGreaterThanOrEqual(3);
    expect(row.nodeMicros.median).toBeGreaterThan(0);
    expect(row.redisMicros.median > 0).toBe(row.name === 'baize');
  }
  expect(saturated.map(({ name }) => name)).toEqual(['baize', 'bareSocketIo']);
});

test('the benchmark plays a contest through its changes of round, beside ordinary tables', async () => {
  const result = await measureContest({
    entrants: 10,
    smallField: 5,
    rounds: 2,
    repeats: 1,
    thinkMs: 0,
  });

  for (const { median } of [result.tablesOpenMs, result.allSeatedMs, result.cpuRatio])
    expect(median).toBeGreaterThan(0);
  expect(
    result.traffic.map(({ entrants, entrantBytesPerSecond }) => [entrants, entrantBytesPerSecond > 0]),
  ).toEqual([
    [5, true],
    [10, true],
  ]);
});

test('the benchmark plays a knockout to its end, beside ordinary tables', async () => {
  const result = await measureKnockout({ entrants: 10, smallField: 5, hands: 1, thinkMs: 0 });

  for (const { cpuRatio } of [result.busy, result.slowed]) expect(cpuRatio).toBeGreaterThan(0);
  expect(result.traffic.map(({ entrants }) => entrants)).toEqual([5, 10]);
});
