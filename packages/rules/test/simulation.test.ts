import { simulate, verifyRecord } from '../src/public.js';
import { Scores } from '../src/simulation/statistics.js';
import { seededRandom } from './felt.js';

const bot = (name, decide) => ({ name, decide });
const follower = bot('follower', ({ choices: [{ move, min }] }) => ({ move, amount: min }));

async function recorded(options) {
  const records = [];
  const report = await simulate({ seed: 1, ...options, onHand: (record) => records.push(record) });
  return { report, records };
}

const TABLES = [
  { game: 'highlow' },
  { game: 'highlow', dealer: 'players' },
  { game: 'highlow', decks: 2, carryOver: true, stack: 15 },
  { game: 'highlow', dealer: 'players', minBet: 5, maxBet: 40, stack: 12 },
  { game: 'pontoon', minBet: 5 },
  { game: 'holdem', bigBlind: 4, ante: 1, stack: 30 },
];

test.each(['highlow', 'pontoon'])('in %s the built-in bot beats random play', async (game) => {
  const { differences } = await simulate({ game, bots: ['random', 'builtin'], hands: 600, seed: 1 });
  expect(differences).toMatchObject([{ ahead: 'builtin', behind: 'random', significant: true }]);
});

describe.each(TABLES)('at %j', (table) => {
  test('each deal is played in every rotation from equal stacks, and its records verify', async () => {
    const { report, records } = await recorded({
      ...table,
      bots: ['builtin', 'random', follower],
      hands: 59,
    });
    expect([report.hands, records.length]).toEqual([60, 60]);
    expect(records.flatMap((record) => verifyRecord(record).problems)).toEqual([]);
    expect(new Set(records.map(({ id }) => id)).size).toBe(60);
    expect(new Set(records.map(({ serverSeed }) => serverSeed)).size).toBe(20);
    for (let deal = 0; deal < 20; deal++) {
      const hands = records.filter(({ handNumber }) => handNumber === deal + 1);
      const [longest] = hands.map(({ cards }) => cards).toSorted((a, b) => b.length - a.length);
      for (const { cards } of hands) expect(cards).toEqual(longest.slice(0, cards.length));
      for (const seat of [0, 1, 2])
        expect(new Set(hands.map(({ players }) => players[seat].name)).size).toBe(3);
    }
    const seated = records.flatMap(({ players }) => players.filter(({ seat }) => seat !== null));
    expect(new Set(seated.map(({ startChips }) => startChips)).size).toBe(1);
    for (const { name, mean } of report.bots) {
      const won = seated.filter((player) => player.name === name).map(({ payout, stake }) => payout - stake);
      expect(mean).toBe(won.reduce((a, b) => a + b) / 60);
    }
  });

  test('copies of a deterministic bot tie exactly', async () => {
    const moody = bot('moody', ({ choices, hand }) => {
      const { move, max } = choices[(hand.number + hand.steps.length) % choices.length];
      return { move, amount: max };
    });
    const { bots, differences } = await simulate({
      ...table,
      bots: [moody, moody, moody],
      hands: 300,
      seed: 1,
    });
    expect(bots).toEqual(['moody', 'moody (2)', 'moody (3)'].map((name) => ({ ...bots[0], name })));
    expect(differences).toMatchObject(Array(3).fill({ mean: 0, interval: [0, 0], significant: false }));
  });

  test('a forgiven bot is played as if its time had run out, and has no place', async () => {
    const told = [];
    const broken = bot('broken', () => null.card);
    const onFailure = (error) => told.push(error.bot);
    const { report, records } = await recorded({
      ...table,
      bots: [broken, follower],
      hands: 40,
      forgive: true,
      onFailure,
    });
    expect(records.flatMap((record) => verifyRecord(record).problems)).toEqual([]);
    expect(told).toEqual(Array(report.bots[0].decisions).fill('broken'));
    expect(report.bots).toMatchObject([
      { failures: told.length, forfeited: false, place: null },
      { failures: 0, place: 1, places: [1, 1] },
    ]);
  });

  test("a bot sees no other seat's hidden card, and wrecking its view changes nothing", async () => {
    const wreck = (value) => {
      if (typeof value !== 'object' || !value) return;
      for (const key of Object.keys(value)) {
        wreck(value[key]);
        value[key] = 7;
      }
    };
    const seen = [];
    const vandal = bot('follower', (decision) => {
      seen.push(JSON.parse(JSON.stringify(decision)));
      const move = follower.decide(decision);
      wreck(decision);
      return move;
    });
    const play = (first) => recorded({ ...table, bots: [first, 'builtin'], hands: 20 });
    expect(await play(vandal)).toEqual(await play(follower));
    expect(seen.length).toBeGreaterThan(10);
    expect(JSON.stringify(seen)).not.toMatch(/seed|deck|commitment|salt|seal/i);
    for (const { me, hand } of seen.flatMap(({ me, hand, finished }) =>
      [hand, ...finished].map((hand) => ({ me, hand })),
    )) {
      expect(me.cards).not.toContain(null);
      for (const { cards, faceDown } of hand.players.filter(({ playerId }) => playerId !== me.playerId))
        expect(cards.slice(0, faceDown).filter(Boolean)).toEqual([]);
    }
  });
});

test('no copy of a bot meets a deal twice', async () => {
  const memories = [];
  const spy = {
    name: 'spy',
    create() {
      const hands = new Map();
      memories.push(hands);
      return (decision) => (hands.set(decision.hand.id, decision.hand.number), follower.decide(decision));
    },
  };
  await simulate({ game: 'pontoon', bots: [spy, 'builtin', 'random'], hands: 30, seed: 1 });
  expect(memories.map((hands) => [hands.size, new Set(hands.values()).size])).toEqual(
    Array(3).fill([10, 10]),
  );
});

test('the seed decides the result, whether a bot answers at once or later', async () => {
  const later = bot('follower', async (decision) => follower.decide(decision));
  const play = (seed, player) => simulate({ game: 'highlow', bots: [player, 'random'], hands: 100, seed });
  expect(await play('7', later)).toEqual(await play(7, follower));
  expect(await play(8, follower)).not.toEqual(await play(7, follower));
});

test.each([
  [() => null.card, /TypeError: Cannot read/],
  [() => Promise.reject(new Error('No idea.')), /: No idea\./],
  [() => undefined, /answered nothing/],
  [() => 'stake', /answered "stake"\. A move looks like/],
  [() => ({ move: 'stake', amount: '5' }), /"amount":"5"/],
  [() => ({ move: 'stake', amount: NaN }), /"NaN".*whole number from 1 to 100/],
  [() => ({ move: 'stake', amount: 101 }), /whole number from 1 to 100/],
  [() => ({ move: 'stake' }), /whole number from 1 to 100/],
  [() => ({ move: 'hit' }), /You can stake or pass now/],
])('%s ends the run, with the bot, the hand and the question', async (fail, problem) => {
  const flaky = bot('flaky', (decision) => (decision.hand.number < 3 ? follower.decide(decision) : fail()));
  const error = await simulate({ game: 'pontoon', bots: ['builtin', flaky], hands: 10, seed: 1 }).catch(
    (it) => it,
  );
  expect(error).toMatchObject({
    name: 'BotError',
    bot: 'flaky',
    hand: 3,
    decision: { me: { name: 'flaky' } },
  });
  expect(error.message).toMatch(/^flaky failed in hand 3: .*\n.*asked to stake 1 to 100 or pass\.$/);
  expect(error.message).toMatch(problem);
});

test.each([
  [{ game: 'snap' }, 'highlow, pontoon, holdem'],
  [{ bots: [] }, 'seats 1 to 4'],
  [{ bots: Array(5).fill('random'), seats: 5 }, 'seats 1 to 4'],
  [{ bots: Array(201).fill('random') }, 'up to 200 bots'],
  [{ seats: 2 }, 'number of seats'],
  [{ game: 'holdem' }, 'seats 2 to 9'],
  [{ dealer: 'players' }, 'seats 2 to 5'],
  [{ dealer: 'me' }, 'house or players'],
  [{ game: 'pontoon', dealer: 'players' }, 'the house always deals'],
  [{ bots: [follower.decide] }, '{ name, decide }'],
  [{ bots: ['clever'] }, "'builtin', 'random'"],
  [{ hands: 0.5 }, 'number of hands'],
  [{ seed: undefined }, 'The seed'],
  [{ maxBet: 2.5 }, 'A bet must be a whole number'],
  [{ minBet: 20, stack: 19 }, 'The stack must be a whole number from 20'],
])('%j is refused', async (options, problem) => {
  await expect(
    simulate({ game: 'highlow', bots: ['random'], hands: 1, seed: 1, ...options }),
  ).rejects.toThrow(problem);
});

describe('the statistics', () => {
  test("an interval is Student's, over deals", () => {
    const scores = new Scores(['a', 'b'], 5, 1000);
    for (const deal of [0, 1, 2, 3, 4])
      for (const net of [deal, deal + 2]) [net, 0].forEach((won, bot) => scores.add(bot, deal, won));
    // Per hand that is 1 to 5: a standard error of √0.5, and t is 2.776 with four degrees of freedom.
    expect(scores.bots[0]).toEqual({
      hands: 10,
      mean: 3,
      interval: [expect.closeTo(1.037), expect.closeTo(4.963)],
    });
    expect(scores.differences[0].significant).toBe(false);
  });

  test('deals that share an observation give the same interval', () => {
    const random = seededRandom('a long run');
    const scores = new Scores(['a'], 10_000, 1000);
    for (let deal = 0; deal < 10_000; deal++) scores.add(0, deal, random() < 0.5 ? -1 : 1);
    const [low, high] = scores.bots[0].interval;
    expect((high - low) / 2).toBeCloseTo(1.96 / 100, 3);
  });

  test('one deal says nothing', () => {
    const scores = new Scores(['a'], 1, 1000);
    scores.add(0, 0, 5);
    expect(scores.bots[0].interval).toEqual([-1000, 1000]);
  });

  test('among five equal bots, 95% of intervals hold, and under 5% of reports find any difference', () => {
    const random = seededRandom('equal bots');
    const runs = Array.from({ length: 1000 }, () => {
      const scores = new Scores([...'abcde'], 100, 1000);
      for (let deal = 0; deal < 100; deal++)
        scores.names.forEach((_, bot) => scores.add(bot, deal, Math.floor(random() * 21) - 10));
      return scores;
    });
    const share = (flags) => flags.filter(Boolean).length / flags.length;
    const held = share(
      runs.flatMap(({ bots }) => bots.map(({ interval: [low, high] }) => low <= 0 && 0 <= high)),
    );
    const fooled = share(runs.map(({ differences }) => differences.some(({ significant }) => significant)));
    expect(Math.abs(held - 0.95)).toBeLessThan(0.01);
    expect(fooled).toBeGreaterThan(0.02);
    expect(fooled).toBeLessThan(0.06);
  });
});
