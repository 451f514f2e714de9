import { enterAll, named, QUICK } from '../contests/support.js';
import { startRoom } from '../support/room.js';

/** Goes all in, or as near to it as the game allows. */
const recklessly = ({ choices }) => {
  const { move, max } = choices.find((choice) => choice.max || choice.move === 'stand') ?? choices[0];
  return { move, amount: max };
};

describe.each([
  ['holdem', 12, { stack: 40 }],
  ['highlow', 7, { stack: 30, minBet: 10, maxBet: 10 }],
])('a knockout of %s', (game, field, stakes) => {
  const clients = [];
  let room, audits, reports;
  beforeAll(async () => {
    room = await startRoom({ limits: { ...QUICK, nextHandPauseMs: 1 } });
    const options = { game, format: 'knockout', levelSeconds: 5, reentries: 1, ...stakes };
    const { contest, players, entered } = await enterAll(room.url, named(field), options, clients);
    const [leaver, ...stayers] = entered;
    await contest.start();
    await leaver.withdraw();
    await players[0].enterContest(contest.code);
    let isOver = false;
    const playing = Promise.all([leaver, ...stayers].map((each) => each.play(recklessly))).finally(
      () => (isOver = true),
    );
    for (audits = []; !isOver;) audits.push(await room.audit());
    await playing;
    audits.push(await room.audit());
    reports = await room.store.redis.hgetall(room.store.keys.tableReports);
  });
  afterAll(async () => {
    for (const client of clients) client.close();
    await room.stop();
  });

  test('passes the audit at every moment', () => {
    expect(audits.flatMap(({ problems, unchecked }) => [...problems, ...unchecked])).toEqual([]);
  });

  test.each([
    ['grew on its way', (stay) => !stay.isFresh, (stay) => stay.startChips++, /came to a table with/],
    [
      'is at two tables',
      (stay) => stay.left?.reason === 'moved',
      (stay) => delete stay.left,
      /two tables at once/,
    ],
    [
      'was made anew',
      (stay) => stay.left?.reason === 'out',
      (stay) => (stay.chips = 5),
      /but its hands come to 0/,
    ],
  ])('fails it if a stack %s', async (_, isWanted, damage, problem) => {
    const { redis, keys } = room.store;
    const tables = Object.entries(reports).map(([id, json]) => [id, JSON.parse(json)]);
    const stays = tables.flatMap(([, { seats }]) => seats).sort((a, b) => a.ticket - b.ticket);
    damage(stays.find(isWanted));
    for (const [id, report] of tables) await redis.hset(keys.tableReports, id, JSON.stringify(report));
    const { problems } = await room.audit();
    await redis.hset(keys.tableReports, reports);
    expect(problems).toContainEqual(expect.stringMatching(problem));
  });
});
