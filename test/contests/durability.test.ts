import { join } from 'node:path';
import { connect } from '@baize/client';
import { adminOf, COMMIT_STORED, scenario, SLOW_MS, twoNodes } from '../faults/support.js';
import { useClubs } from '../players/club.js';
import { eventually } from '../support/eventually.js';
import { startNodeProcess } from '../support/node-process.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import { boldly, enterAll, named, netsOf, QUICK, read, readRounds } from './support.js';

const { openClub, newFolder } = useClubs();
const clients = [];
afterEach(() => clients.splice(0).forEach((client) => client.close()));

/** Everyone sat once in every round, every hand was played, and the standings follow from the records. */
async function expectWhole(url, code, entrants) {
  const { standings, status, options } = await read(url, code);
  const rounds = await readRounds(url, code);
  const ids = standings.map(({ playerId }) => playerId).sort();
  expect([status, ids.length, rounds.length]).toEqual(['finished', entrants, options.rounds]);
  for (const tables of rounds) {
    expect(tables.flatMap(({ playerIds }) => playerIds).sort()).toEqual(ids);
    for (const { playerIds, records } of tables) {
      expect(records.map(({ handNumber }) => handNumber)).toEqual(playerIds.map((_, index) => index + 1));
      expect(records.flatMap(({ steps }) => steps).filter(({ cause }) => cause)).toEqual([]);
    }
  }
  const nets = netsOf(rounds);
  expect(standings.map(({ chips }) => chips)).toEqual(standings.map(({ playerId }) => 500 + nets[playerId]));
}

test(
  'killing nodes and Redis at each change of round loses nothing',
  scenario(async (keep) => {
    const redis = await keep(startRedis({ persistent: true }));
    const start = () => keep(startNodeProcess({ redisUrl: redis.url, limits: QUICK }));
    const nodes = await Promise.all([start(), start()]);
    const urls = nodes.map(({ url }) => url);
    const { contest, entered } = await enterAll(
      urls,
      named(6),
      { game: 'highlow', rounds: 4, hands: 1 },
      clients,
    );
    const playing = Promise.all(entered.map((each) => each.play(boldly)));
    const kills = [[nodes[0]], [redis], [redis, ...nodes]];
    await contest.start();
    for (const [index, victims] of kills.entries()) {
      await contest.until(
        ({ round, tablesPlaying }) => round > index + 1 || (round > index && !tablesPlaying),
      );
      await Promise.all(victims.map((victim) => victim.kill()));
      for (const victim of victims) await victim.restart();
    }
    await playing;
    await expectWhole(urls[1], contest.code, 6);
  }),
  SLOW_MS,
);

test(
  'a start whose answer is lost seats everyone once',
  scenario(async (keep) => {
    const { a, b, link } = await twoNodes(keep, { limits: QUICK });
    const options = { game: 'highlow', rounds: 1, hands: 1 };
    const { contest, entered } = await enterAll([a.url, b.url], named(6), options, clients);
    await Promise.all([link.lose('toClient', COMMIT_STORED).then(link.cut), contest.start()]);
    await Promise.all(entered.map((each) => each.play(boldly)));
    await expectWhole(b.url, contest.code, 6);
    expect((await b.audit()).problems).toEqual([]);
  }),
);

test(
  'the time limit stands still while the room is down',
  scenario(async (keep) => {
    const room = await keep(startRoom());
    const { contest } = await enterAll(room.url, named(2), { game: 'pontoon', minutes: 1 }, clients);
    await contest.start();
    const { keys } = room.store;
    const admin = await keep(adminOf(room.redis.url));
    await room.restart(async () => {
      // As if the last heartbeat had been an hour ago, with every deadline as near as it is.
      await admin.hincrby(keys.clock, 'beatAt', -3_600_000);
      await admin.hincrby(keys.clock, 'pausedMs', -3_600_000);
    });
    const { endsAt, end, status } = await read(room.url, contest.code);
    expect({ end, status }).toEqual({ end: null, status: 'playing' });
    expect(endsAt - room.server.node.clock.now()).toBeGreaterThan(30_000);
  }),
);

test.each([
  ['cannot be read', ({ redis, keys }, id) => redis.hset(keys.tables, id, '{"state":{"se')],
  ['is gone', ({ redis, keys }, id) => redis.hdel(keys.tables, id)],
])(
  'a table whose state %s does not stall its contest',
  scenario(async (keep, _, spoil) => {
    const room = await keep(startRoom({ limits: QUICK }));
    const options = { game: 'highlow', rounds: 2, hands: 1 };
    const { contest, entered } = await enterAll(room.url, named(6), options, clients);
    await contest.start();
    const { tableId } = contest.state.tables[0];
    await spoil(room.store, tableId);
    await room.store.redis.hset(room.store.keys.versions, tableId, '900.spoilt');
    const [{ standings, end }] = await Promise.all(entered.map((each) => each.play(boldly)));
    expect(end).toBe('rounds');
    expect(standings.reduce((total, { chips }) => total + chips, 0)).toBe(3000);
    expect((await room.audit()).problems).toEqual([]);
  }),
);

test('a backup made in the middle of a contest is played to its end elsewhere', async () => {
  const [club, file] = [await openClub(), join(await newFolder(), 'room.backup')];
  const options = { game: 'highlow', rounds: 1, hands: 1 };
  const { contest, entered, players } = await enterAll(club.room.url, named(3), options, clients);
  await contest.start();
  const tables = await Promise.all(players.map((player) => player.watch(contest.state.tables[0].tableId)));
  await Promise.all(tables.map((table) => table.playHand(boldly)));
  await club.baize('backup', file);
  await Promise.all(entered.map((each) => each.play(boldly)));

  const other = await openClub('');
  await other.baize('restore', file, '--force');
  await eventually(async () => expect((await read(other.room.url, contest.code)).status).toBe('playing'));
  for (const { token } of players) clients.push(await connect(other.room.url, { token }));
  await Promise.all(
    clients.slice(-3).map(async (client) => (await client.watchContest(contest.code)).play(boldly)),
  );
  await expectWhole(other.room.url, contest.code, 3);
});

test(
  'the audit notices stacks that do not follow from the hands',
  scenario(async (keep) => {
    const room = await keep(startRoom({ limits: QUICK }));
    const options = { game: 'highlow', rounds: 2, hands: 1 };
    const { contest, entered } = await enterAll(room.url, named(6), options, clients);
    await contest.start();
    await Promise.all(entered.map((each) => each.play(boldly)));
    const [[first, second]] = await readRounds(room.url, contest.code);
    const { redis, keys } = room.store;
    async function problemsWith(key, field, edit) {
      const json = await redis.hget(key, field);
      const value = JSON.parse(json);
      edit(value);
      await redis.hset(key, field, JSON.stringify(value));
      const { problems } = await room.audit();
      await redis.hset(key, field, json);
      return problems.join('\n');
    }
    const withReport = (edit) => problemsWith(keys.tableReports, first.tableId, edit);

    expect(await withReport(() => undefined)).toBe('');
    expect(await withReport(({ seats }) => (seats[0].chips += 1))).toMatch(/but its hands come to/);
    expect(await withReport(({ handIds }) => handIds.pop())).toMatch(/played and not counted/);
    expect(await withReport(({ seats }) => (seats[0].playerId = second.playerIds[0]))).toMatch(
      /seated twice/,
    );
    expect(await withReport((report) => delete report.seats)).toMatch(/missing or damaged/);
    expect(
      await problemsWith(keys.hands, first.handIds[0], ({ players }) => (players[0].payout += 1)),
    ).toMatch(/began hand \w+ with/);
    expect(await problemsWith(keys.contests, contest.code, ({ entries }) => (entries[0].chips += 1))).toMatch(
      /chips in the standings/,
    );
    expect(
      await problemsWith(keys.contests, contest.code, ({ entries }) => entries.push(entries[0])),
    ).toMatch(/in the standings twice/);
  }),
);
