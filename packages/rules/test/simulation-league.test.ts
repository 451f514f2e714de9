import { simulate } from '../src/public.js';
import { BotLost } from '../src/simulation/index.js';

const named = (name, decide) => ({ name, decide });
const follow = ({ choices: [{ move, min }] }) => ({ move, amount: min });
const quit = ({ choices }) => ({ move: choices.at(-1).move, amount: choices.at(-1).min });

test.each([
  [5, 4],
  [8, 4],
  [11, 3],
])(
  'each of %i bots plays every deal once from each of %i seats, never twice with one memory',
  async (count, seats) => {
    const memories = [];
    const running = new Set();
    const bots = Array.from({ length: count }, (_, index) => ({
      name: `bot ${index}`,
      create() {
        expect(running.has(index)).toBe(false);
        running.add(index);
        const hands = new Map();
        memories.push(hands);
        const decide = async (decision) => (
          hands.set(decision.hand.id, decision.hand.number),
          follow(decision)
        );
        return { decide, stop: () => running.delete(index) };
      },
    }));
    const places = [];
    const onHand = ({ handNumber, players }) =>
      places.push(...players.slice(0, -1).map(({ name, seat }) => `${handNumber} ${name} ${seat}`));
    const report = await simulate({ game: 'highlow', bots, seats, hands: 6 * count, seed: 1, onHand });

    expect(report).toMatchObject({
      hands: 6 * count,
      deals: 6,
      seats,
      bots: Array(count).fill({ hands: 6 * seats }),
    });
    expect([places.length, new Set(places).size]).toEqual(Array(2).fill(6 * count * seats));
    expect(memories.filter((hands) => new Set(hands.values()).size !== hands.size)).toEqual([]);
    expect(running.size).toBe(0);
  },
);

test('a league sets a better bot apart, and not copies of one', async () => {
  const bots = [...Array(9).fill(named('follower', follow)), 'builtin', named('quitter', quit)];
  const report = await simulate({ game: 'highlow', bots, hands: 11 * 300, seed: 2 });
  expect(report.bots[9]).toMatchObject({ place: 1, places: [1, 1] });
  for (const { places } of report.bots.slice(0, 9))
    expect([places[0] <= 3, places[1] >= 10]).toEqual([true, true]);
});

test('each hand reaches a bot once as finished, also one in which it was never asked', async () => {
  const [asked, finished] = [new Set(), []];
  const learner = named('learner', (decision) => {
    asked.add(decision.hand.id);
    finished.push(...decision.finished);
    return follow(decision);
  });
  const records = [];
  await simulate({
    game: 'holdem',
    bots: [learner, named('quitter', quit)],
    hands: 60,
    seed: 1,
    onHand: (it) => records.push(it),
  });
  // The hands after a copy's last decision are never told.
  expect(new Set(finished.map(({ id }) => id)).size).toBe(finished.length);
  expect(finished.length).toBeGreaterThan(50);
  expect(finished.some(({ id }) => !asked.has(id))).toBe(true);
  for (const { id, result, players } of finished) {
    const record = records.find((it) => it.id === id);
    expect(result.payouts).toEqual(record.players.map(({ payout }) => payout));
    expect(players.find(({ name }) => name === 'quitter').cards).toEqual([null, null]);
  }
});

test('a lost bot is started afresh, and forfeits the third time, as does one that cannot start', async () => {
  let starts = 0;
  const hanging = {
    name: 'hanging',
    create: () => (starts++, () => Promise.reject(new BotLost('Too slow.'))),
  };
  const unloadable = { name: 'unloadable', create: () => Promise.reject(new Error('No such file.')) };
  const bots = [hanging, unloadable, named('follower', follow)];
  const report = await simulate({ game: 'pontoon', bots, hands: 60, seed: 1, forgive: true });
  expect(starts).toBe(3);
  expect(report.bots).toMatchObject([
    { failures: 3, forfeited: true, place: null, hands: 60 },
    { forfeited: true, place: null },
    { place: 1 },
  ]);
});

test('a league that is stopped reports what has been played', async () => {
  const stop = new AbortController();
  const onProgress = (hands, soFar) => soFar().hands === hands && hands >= 30 && stop.abort();
  const bots = Array(6).fill('random');
  const report = await simulate({
    game: 'pontoon',
    bots,
    hands: 6000,
    seed: 1,
    signal: stop.signal,
    onProgress,
  });
  expect(report.hands).toBe(30);
  expect(report.bots.flatMap(({ mean, interval }) => [mean, ...interval]).every(Number.isFinite)).toBe(true);
});

const raiser = (size) =>
  named(`raises the ${size}`, ({ choices: [stay, next] }) =>
    next.move === 'raise' ? { move: 'raise', amount: next[size] } : { move: stay.move },
  );

test.each([
  ['builtin', named('calls', follow), 300],
  ['builtin', raiser('min'), 300],
  ['builtin', raiser('max'), 2000],
  ['builtin', 'random', 800],
])("in hold'em %s beats %j by more than luck", async (better, worse, hands) => {
  const { differences } = await simulate({ game: 'holdem', bots: [worse, better], hands, seed: 1 });
  expect(differences).toMatchObject([{ ahead: better, significant: true }]);
});

test.each([
  ['medium', 'easy'],
  ['hard', 'medium'],
])("in hold'em %s beats %s by more than luck", async (better, worse) => {
  // Short stacks leave less to luck, so that fewer hands tell.
  const { differences } = await simulate({
    game: 'holdem',
    bots: [worse, better],
    hands: 2400,
    stack: 40,
    seed: 1,
  });
  expect(differences).toMatchObject([{ ahead: better, significant: true }]);
});
