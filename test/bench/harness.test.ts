import { measurePeers } from './measurements/peers.js';

test('the benchmark plays whole hands on Baize and on a peer, and counts what they cost', async () => {
  const pace = { rounds: 1, forMs: 30_000, actions: 60 };
  const { saturated, paced } = await measurePeers({
    names: ['baize', 'bareSocketIo'],
    tables: 1,
    warmUp: { ...pace, actions: 1 },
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
