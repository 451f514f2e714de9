import { parse } from 'csv-parse/sync';
import { connectStaff } from '../staff/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { boldly, guests, QUICK, read } from './support.js';

const clients = [];
let room, teacher;
beforeAll(async () => {
  room = await startRoom({ limits: { ...QUICK, contestsPerAccount: 20 } });
  teacher = await connectStaff(room);
});
afterAll(async () => {
  const { problems } = await room.audit();
  for (const client of clients) client.close();
  await room.stop();
  expect(problems).toEqual([]);
});

const ONE_HAND = { game: 'pontoon', rounds: 1, hands: 1 };
const idOf = (client) => client.state.account.id;
const members = (...logins) =>
  Promise.all(logins.map((login) => room.addPlayer(login).then(() => room.connect(login))));
const enter = (players, { code }) => Promise.all(players.map((player) => player.enterContest(code)));
const noticesOf = async (client) => (await client.request('GET /api/me', {})).notices.map(({ kind }) => kind);
const season = () => teacher.request('GET /api/leaderboard/:board', { board: 'season' });

async function playOut(contest, entered) {
  await contest.start();
  await Promise.all(entered.map((each) => each.play(boldly)));
}

test('a class’s contest leaves out a pupil who left the class, and staff export it with real names', async () => {
  const names = { ida: 'Ida Rook', wang: '王小明', idle: '=Idle Ian', away: 'Away Al', moved: 'Moved Mo' };
  const pupils = await members(...Object.keys(names));
  for (const pupil of pupils) {
    const { id, login } = pupil.state.account;
    await teacher.request('POST /api/staff/class/assign', { login, class: 'Oak' });
    await teacher.request('POST /api/staff/people/name', { id, name: names[login] });
  }
  const [ida, wang, idle, , moved] = pupils;
  const contest = await teacher.createContest({ ...ONE_HAND, class: 'Oak' });
  const entered = await enter([ida, wang, idle, moved], contest);
  await teacher.request('POST /api/staff/class/assign', { login: 'moved', class: 'Elm' });
  await contest.start();
  await entered[2].withdraw();
  await Promise.all(entered.slice(0, 2).map((each) => each.play(boldly)));

  const { code } = contest;
  const { standings } = await read(room.url, code);
  expect(standings.map(({ name }) => name).sort()).toEqual(['ida', 'idle', 'wang']);
  const exported = await teacher.request('GET /api/staff/contest/results.csv', { code });
  expect(parse(exported, { bom: true })).toEqual([
    ['rank', 'name', 'login', 'class', 'chips', 'note', 'after round 1'],
    ...standings
      .slice(0, 2)
      .map(({ rank, name, chips }) => [`${rank}`, names[name], name, 'Oak', `${chips}`, '', `${chips}`]),
    ['', "'=Idle Ian", 'idle', 'Oak', '500', 'did not play', '500'],
    ['', 'Away Al', 'away', 'Oak', '', 'did not play', ''],
  ]);
  await expect(ida.request('GET /api/staff/contest/results.csv', { code })).rejects.toMatchObject({
    code: 'not_staff',
  });
  expect(await teacher.request('GET /api/contests/:code/results.csv', { code })).not.toMatch(/Rook|王|Ian/);
});

test('guests neither get nor give season points', async () => {
  const [member] = await members('lonely');
  const contest = await teacher.createContest(ONE_HAND);
  const entered = await enter([member, ...(await guests(room.url, ['G1', 'G2', 'G3'], clients))], contest);
  const before = await season();
  await contest.start();
  await entered.pop().withdraw();
  await Promise.all(entered.map((each) => each.play(boldly)));
  expect(await season()).toEqual(before);
});

test('a host who has lost the staff role scores no season', async () => {
  const host = await connectStaff(room, 'supply');
  const contest = await host.createContest(ONE_HAND);
  const entered = await enter(await members('stays', 'also', 'goes'), contest);
  const before = await season();
  await contest.start();
  await teacher.request('POST /api/staff/people/role', { ids: [idOf(host)], staff: false });
  await entered.pop().withdraw();
  await Promise.all(entered.map((each) => each.play(boldly)));
  expect(await season()).toEqual(before);
  expect((await read(room.url, contest.code)).hostedByStaff).toBe(false);
});

test('what staff do on a contest’s page is logged once, and its entrants are told', async () => {
  const contest = await teacher.createContest({ game: 'pontoon', name: 'Friday' });
  const [rude, ...others] = await members('rude', 'kind', 'calm');
  await enter([rude, ...others], contest);
  await contest.start();
  for (let press = 0; press < 2; press++) await contest.remove(idOf(rude));
  for (let press = 0; press < 2; press++) await contest.end();
  await others[0].createContest(ONE_HAND).then((own) => own.end());

  expect((await teacher.request('GET /api/staff/log', {})).entries.slice(0, 3)).toMatchObject([
    { by: 'teacher', action: 'endContest', target: 'Friday' },
    { by: 'teacher', action: 'removeEntrant', target: 'rude', detail: 'Friday' },
    { by: 'teacher', action: 'hostContest', target: 'Friday' },
  ]);
  await eventually(async () =>
    expect(await Promise.all([rude, ...others].map(noticesOf))).toEqual([
      ['removedFromContest'],
      ['contestEndedEarly'],
      ['contestEndedEarly'],
    ]),
  );
});

test('Again makes one contest however it is pressed, and calling that off leads nowhere dead', async () => {
  const [host, ...players] = await members('host', 'one', 'two');
  const first = await host.createContest(ONE_HAND);
  await playOut(first, await enter(players, first));
  const pressed = [...(await Promise.all([first.again(), first.again()])), await first.again()];
  const [next] = pressed;
  expect(pressed.map(({ code }) => code)).toEqual(Array(3).fill(next.code));
  expect((await host.request('GET /api/me/contests', {})).total).toBe(2);

  await enter(players, next);
  await Promise.all([next.addBot({ total: 1 }), next.addBot({ total: 1 })]);
  expect(next.state.bots).toBe(1);
  await first.until(({ nextCode }) => nextCode === next.code);
  await next.end();
  await first.until(({ nextCode }) => nextCode === null);
  await eventually(async () => expect(await noticesOf(players[0])).toEqual(['contestCalledOff']));
  expect((await first.again()).code).not.toBe(next.code);
});
