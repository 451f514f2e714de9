import { join } from 'node:path';
import { connect } from '@baize/client';
import { StoreError } from '../../packages/server/src/base/failures.js';
import { UNAVAILABLE } from '../../packages/server/src/redis/store.js';
import { detailText } from '../../packages/web/src/staff/log-details.js';
import { boldly, read } from '../contests/support.js';
import { baize } from '../players/club.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { connectStaff } from './support.js';

const limits = { contestBreakMs: 1, botDelayMs: 1 };
let room, teacher, pupils, robot;
beforeAll(async () => {
  room = await startRoom({ limits });
  teacher = await connectStaff(room);
  pupils = await Promise.all(
    ['ann', 'bob', 'cyd', 'dee'].map((login) => room.addPlayer(login).then(() => room.connect(login))),
  );
  robot = await connect(room.url, { guest: true, name: 'Robot', bot: true });
});
afterAll(() => (robot.close(), room.stop()));

const board = (name, offset = 0, asker = teacher) =>
  asker.request('GET /api/leaderboard/:board', { board: name, offset });
const points = async () =>
  Object.fromEntries((await board('season')).standings.map(({ login, amount }) => [login, amount]));
const command = (...args) => baize(...args, '--redis-url', room.redis.url, '--data-dir', room.dataDir);

/** Plays a contest in which the last pupil withdraws, so that it has a result however the cards fall. */
async function playContest(host) {
  const contest = await host.createContest({ game: 'pontoon', rounds: 1, hands: 1 });
  await contest.addBot();
  const entered = await Promise.all([robot, ...pupils].map((client) => client.enterContest(contest.code)));
  await contest.start();
  await entered.pop().withdraw();
  await Promise.all(entered.map((each) => each.play(boldly)));
  const people = (await read(room.url, contest.code)).standings.filter(({ name }) =>
    /^(ann|bob|cyd)$/.test(name),
  );
  const earned = people.map(({ name, rank }) => [
    name,
    1 + people.filter((other) => other.rank > rank).length,
  ]);
  return { contest, earned: Object.fromEntries(earned) };
}

test('a contest that staff did not host counts for nothing', async () => {
  await playContest(pupils[0]);
  expect(await board('season')).toMatchObject({ total: 0, season: { number: 1, contests: 0 } });
});

test('one that they did counts once, though its last commit is lost and then its answer', async () => {
  const { store } = room;
  const write = store.write.bind(store);
  let finishes = 0;
  store.write = async (...work) => {
    if (work[0].name !== 'commit' || !JSON.parse(work[1][0]).plans.some(({ points }) => points?.length))
      return write(...work);
    if (++finishes > 1) await Promise.all([write(...work), write(...work)]);
    throw new StoreError(UNAVAILABLE, 'cut off');
  };
  const { contest, earned } = await playContest(teacher);
  expect(finishes).toBe(2);
  await room.restart();
  await contest.end();
  await room.server.node.contests.run({
    type: 'announceNext',
    code: contest.code,
    nextCode: 'AGAIN',
    by: null,
  });
  expect(await points()).toEqual(earned);
  expect((await board('season')).season.contests).toBe(1);
  expect((await teacher.request('GET /api/leaderboard', {})).season).toHaveLength(3);
});

test('points add up, a new season starts once, and a backup brings back the old one with the classes', async () => {
  const before = await points();
  const { earned } = await playContest(teacher);
  const sums = Object.fromEntries(Object.keys(before).map((login) => [login, before[login] + earned[login]]));
  expect(await points()).toEqual(sums);
  await teacher.request('POST /api/staff/class/assign', { login: 'ann', class: '7B' });
  const backup = join(room.dataDir, 'term.backup');
  await command('backup', backup);

  await Promise.allSettled([1, 2].map(() => teacher.request('POST /api/staff/season', {})));
  await expect(teacher.request('POST /api/staff/season', {})).rejects.toThrow(/Season 2 has no result yet/);
  expect(await board('season')).toMatchObject({ total: 0, season: { number: 2, contests: 0 } });
  expect((await teacher.request('GET /api/staff/log', {})).entries).toMatchObject([
    { action: 'startSeason', target: 'Season 2', detail: expect.stringMatching(/^Season 1 ended: 1\. /) },
    { action: 'setClass' },
    ...Array(2).fill({ action: 'hostContest' }),
  ]);

  await command('restore', backup, '--force');
  await eventually(async () => expect(await points()).toEqual(sums));
  expect((await board('season')).season).toMatchObject({ number: 1, contests: 2 });
  expect((await teacher.request('GET /api/staff/class', { class: '7B' })).pupils).toMatchObject([
    { points: sums.ann },
  ]);
  await command('players', 'remove', 'bob');
  expect(await board('season')).toMatchObject({ total: 2 });
});

test('a board pages through all who have played but the banned and the bots, and shows one’s own place', async () => {
  const crowd = [];
  for (let at = 0; at < 60; at++)
    crowd.push({
      ...(await room.addPlayer(`p-${at}`, { chips: 1000 - (at >> 1) })),
      chips: 1000 - (at >> 1),
    });
  // Only a hand puts someone on the board, which for so many would take long.
  await room.store.redis.zadd(room.store.keys.wealth, ...crowd.flatMap(({ id, chips }) => [chips, id]));
  const banned = [0, 1, 24, 25, 26, 59].map((at) => crowd[at]);
  await teacher.request('POST /api/staff/people/ban', { ids: banned.map(({ id }) => id), banned: true });
  const everyone = crowd.filter((player) => !banned.includes(player));
  const asker = await room.connect('p-40');
  const placeOf = ({ chips }) => 1 + everyone.filter((other) => other.chips > chips).length;

  const pages = await Promise.all([0, 25, 50, 75].map((offset) => board('chips', offset, asker)));
  const lines = pages.flatMap(({ standings }) => standings);
  expect(lines.map(({ login, place }) => `${place} ${login}`).sort()).toEqual(
    everyone.map((player) => `${placeOf(player)} ${player.login}`).sort(),
  );
  expect(lines.map(({ place }) => place)).toEqual(everyone.map(placeOf).sort((a, b) => a - b));
  const offset = lines.findIndex(({ login }) => login === 'p-40');
  expect(pages).toMatchObject(Array(4).fill({ total: everyone.length, me: { ...lines[offset], offset } }));
  expect((await board('chips', 0, robot)).me).toBeNull();
});

test('a latecomer who was never seated neither gets a point nor gives one', async () => {
  const [stays, quits, late] = await Promise.all(
    ['stays', 'quits', 'late'].map((login) => room.addPlayer(login).then(() => room.connect(login))),
  );
  const contest = await teacher.createContest({ game: 'pontoon', rounds: 2 });
  const [, quitter] = await Promise.all([stays, quits].map((pupil) => pupil.enterContest(contest.code)));
  await contest.start();
  await late.enterContest(contest.code);
  const tables = await Promise.all(
    [stays, quits].map((pupil) => pupil.watch(contest.state.tables[0].tableId)),
  );
  await Promise.all(tables.map((table) => table.playHand(boldly)));
  await quitter.withdraw();
  await contest.end();
  await contest.until(({ status }) => status === 'finished');
  const earned = await points();
  expect([earned.stays, earned.quits, earned.late]).toEqual([1, 0, undefined]);
});

test('a season’s winners who are renamed or removed lose their logins in the log too', async () => {
  const newSeason = () => teacher.request('POST /api/staff/season', {});
  await newSeason();
  pupils = await Promise.all(
    ['eve', 'fay', 'gus', 'hal'].map((login) => room.addPlayer(login).then(() => room.connect(login))),
  );
  await playContest(teacher);
  const [first, second] = (await board('season')).standings;
  await newSeason();
  await teacher.request('POST /api/staff/people/rename', { ids: [first.playerId], name: 'heron' });
  await teacher.request('POST /api/staff/people/remove', { ids: [second.playerId] });
  const { entries } = await teacher.request('GET /api/staff/log', {});
  expect(detailText(entries.find(({ action }) => action === 'startSeason'))).toMatch(
    /^Season \d ended: \u20661\. heron \(\d\), \d\. Former player \d+ \(\d\)/,
  );
});
