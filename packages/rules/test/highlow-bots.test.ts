import { simulate } from '../src/index.js';

test.each([
  ['medium', 'easy', 300],
  ['hard', 'medium', 2000],
])("HighLow Sum's %s bot beats its %s one by more than luck", async (better, worse, hands) => {
  const { bots } = await simulate({
    game: 'highlow',
    dealer: 'players',
    bots: [better, worse],
    hands,
    seed: 1,
  });
  expect(bots[0].interval[0]).toBeGreaterThan(0);
});
