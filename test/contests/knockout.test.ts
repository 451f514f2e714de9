import { parse } from 'csv-parse/sync';
import { sum } from '@baize/rules';
import { skipAhead } from '../faults/support.js';
import { startRoom } from '../support/room.js';
import { enterAll, guests, named, netsOf, QUICK, read, readRounds } from './support.js';

const clients = [];
let room;
beforeAll(async () => (room = await startRoom({ limits: { ...QUICK, nextHandPauseMs: 300 } })));
afterAll(async () => {
  const { problems } = await room.audit();
  for (const client of clients) client.close();
  await room.stop();
  expect(problems).toEqual([]);
  expect(room.logs.filter(({ level }) => level === 'error')).toEqual([]);
});

/** Bets the least and calls everything, so that stacks go a few at a time. */
const steadily = ({ choices }) => {
  const { move, min } = choices.find((choice) => choice.move === 'stand') ?? choices[0];
  return { move, amount: min };
};

test.each([
  ['holdem', 12, { bigBlind: 10 }],
  ['highlow', 7, { minBet: 4 }],
  ['pontoon', 7, { minBet: 10 }],
])('%s for %i is played to a final table, with every player followed there', async (game, field, stakes) => {
  const options = { game, format: 'knockout', stack: 40, levelSeconds: 5, ...stakes };
  const { contest, entered } = await enterAll(room.url, named(field - 1), options, clients);
  await contest.start();
  const [late] = await guests(room.url, ['Late'], clients);
  entered.push(await late.enterContest(contest.code));
  await skipAhead(room, 5000);
  const ends = await Promise.all(entered.map((each) => each.play(steadily)));

  const { standings, end, awards, round } = await read(room.url, contest.code);
  const levels = await readRounds(room.url, contest.code);
  const nets = netsOf(levels);
  expect(ends.map(({ status }) => status)).toEqual(Array(field).fill('finished'));
  expect([end, standings[0].rank, round > 1]).toEqual(['chips', 1, true]);
  expect(standings.slice(1).map(({ chips }) => chips)).toEqual(Array(field - 1).fill(0));
  expect(standings.map(({ chips }) => chips)).toEqual(standings.map(({ playerId }) => 40 + nets[playerId]));
  if (game !== 'pontoon') expect(sum(standings.map(({ chips }) => chips))).toBe(40 * field);
  const [[stake, first]] = Object.entries(stakes);
  levels.slice(0, 3).forEach((tables, index) => {
    for (const record of tables.flatMap(({ records }) => records))
      expect(record[stake]).toBe(first * (index + 1));
  });
  expect(new Set(levels.flat().map(({ tableId }) => tableId)).size).toBeGreaterThan(1);
  expect(awards.map(({ kind }) => kind)).toContain('biggestPot');
  const [heading, , second] = parse(
    await late.request('GET /api/contests/:code/results.csv', { code: contest.code }),
    { bom: true },
  );
  expect([heading[4], second[3]]).toEqual([
    'after level 1',
    expect.stringMatching(/^(out in level \d+|did not play)$/),
  ]);
});

test('contests that follow one another make a series, whose earlier codes a newcomer is not given', async () => {
  const options = { game: 'holdem', rounds: 1, hands: 1 };
  const {
    contest: first,
    entered,
    players,
    host,
  } = await enterAll(room.url, ['Ann', 'Bob'], options, clients);
  await Promise.all([first.start(), ...entered.map((each) => each.play(steadily))]);
  const second = await first.again();
  const [newcomer] = await guests(room.url, ['Cy'], clients);
  const again = await Promise.all([players[0], newcomer].map((player) => player.enterContest(second.code)));
  await Promise.all([second.start(), ...again.map((each) => each.play(steadily))]);

  const seriesFor = (client) => client.request('GET /api/contests/:code/series', { code: second.code });
  const { contests, lines } = await seriesFor(host);
  expect(contests).toMatchObject([
    { code: first.code, seriesNumber: 1 },
    { code: second.code, seriesNumber: 2 },
  ]);
  expect(Object.fromEntries(lines.map((line) => [line.name, line.contests]))).toEqual({
    Ann: 2,
    Bob: 1,
    Cy: 1,
  });
  expect((await seriesFor(newcomer)).contests.map(({ code }) => code)).toEqual([null, second.code]);
  expect((await host.request('GET /api/me/contests', {})).contests[0]).toMatchObject({
    seriesNumber: 2,
    nextCode: null,
  });
});
