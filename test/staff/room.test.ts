import { connect, request } from '@baize/client';
import { verifyRecord } from '@baize/rules';
import { announce } from '../../packages/server/src/operator/staff/room-changes.js';
import { loadTable } from '../../packages/server/src/tables/stored-table.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';
import { connectStaff } from './support.js';

// Staff are on one node, and those whom they act on are on another.
let room;
let other;
let teacher;
let count = 0;
const clients = [];
beforeAll(async () => {
  room = await startRoom();
  other = await startRoom({ redis: room.redis, settings: { dataDir: room.dataDir } });
  teacher = await connectStaff(room);
  await eventually(() => expect(room.server.node.heartbeat.otherNodes).toHaveLength(1));
});
afterEach(() => clients.splice(0).forEach((client) => client.close()));
afterAll(async () => {
  await other.stop();
  await room.stop();
});

const keep = (client) => (clients.push(client), client);
const guest = async (name) => keep(await connect(other.url, { guest: true, name }));
const member = async () => keep(await other.connect((await room.addPlayer(`pupil${++count}`)).login));
const idOf = (client) => client.state.account.id;
const staff = (route, input = {}) => teacher.request(route.replace(' ', ' /api/staff/'), input);
const refusal = (promise) =>
  promise.then(
    () => 'allowed',
    ({ code }) => code,
  );
const cheapest = ({ choices: [{ move, min }] }) => ({ move, amount: min });
const said = (table) => table.state.chat.map(({ text }) => text);

/** A table whose hand has had one bet from each of these players. */
async function midHand(players, options = {}) {
  const table = await players[0].createTable({ game: 'highlow', ...options });
  const tables = [];
  for (const player of players) tables.push(await player.sit(table.id, { invite: table.state.invite }));
  await Promise.all(tables.map((each) => each.ready()));
  for (let turn = 0; turn < players.length; turn++) {
    const asked = await eventually(
      () => tables.find(({ choices }) => choices[0]) ?? Promise.reject(new Error('No turn')),
    );
    await asked.move(cheapest(asked));
  }
  return tables;
}

test('staff see who is online and where, and no card, seed, invitation or hash', async () => {
  const [ada, ben] = [await guest('Ada'), await member()];
  const [table] = await midHand([ben], { name: 'Back row', private: true });
  await ada.watch(table.id, { invite: table.state.invite });
  const contest = await ada.createContest({ game: 'pontoon', name: 'Cup' });
  keep(await other.connect());
  expect(await staff('GET online')).toMatchObject({
    total: 3,
    visitors: 1,
    people: [
      {
        displayName: 'Ada',
        places: [
          { kind: 'watching', name: 'Back row' },
          { kind: 'contest', id: contest.code },
        ],
      },
      { id: idOf(ben), places: [{ kind: 'playing', id: table.id }] },
      { login: 'teacher', places: [] },
    ],
  });
  expect((await staff('GET tables', { search: 'back' })).tables).toMatchObject([
    { openedBy: { id: idOf(ben) } },
  ]);

  const { state, invite } = (await loadTable(room.store, table.id, [])).table;
  const { passwordHash } = JSON.parse(
    await room.store.read((redis, keys) => redis.hget(keys.accounts, idOf(ben))),
  );
  const routes = [
    'online',
    'tables',
    'contests',
    'chat',
    'health',
    'log',
    'people',
    'people/:id',
    'people/:id/ledger',
  ];
  const seen = JSON.stringify(
    await Promise.all(routes.map((path) => staff(`GET ${path}`, { id: idOf(ben) }))),
  );
  for (const secret of [
    state.hand.serverSeed,
    invite,
    passwordHash,
    ...state.hand.deck.map((card) => `"${card}"`),
  ])
    expect(seen).not.toContain(secret);
  expect(await refusal(teacher.watch(table.id))).toBe('no_such_table');
});

test('the room’s health says when the books don’t balance', async () => {
  const check = async (wanted) => (await staff('GET health')).checks.find(({ name }) => name === wanted);
  expect(await check('books')).toMatchObject({ state: 'good' });
  await eventually(async () => expect(await check('playersFile')).toMatchObject({ state: 'good' }));
  await room.store.run([['INCRBY', room.store.keys.house, 1]]);
  // The last audit's answer stands the longer, the slower the machine.
  await eventually(async () => expect(await check('books')).toMatchObject({ state: 'bad' }), 100_000);
  await room.store.run([['INCRBY', room.store.keys.house, -1]]);
});

test('closing a table refunds its hand, whose record still checks', async () => {
  const players = [await member(), await member()];
  const [table] = await midHand(players);
  expect(await room.chipsOf(players[0].state.account.login)).toBeLessThan(100);
  await staff('POST tables/close', { tableId: table.id });
  await eventually(() => expect(table.state.ended.message).toContain('Staff have closed this table'));
  for (const player of players) {
    await eventually(() => expect(player.state.account.chips).toBe(100));
    expect((await player.request('GET /api/me/tables', {})).total).toBe(0);
  }
  expect(verifyRecord(await request(room, 'GET /api/hands/:id', table.view.hand)).problems).toEqual([]);
  expect((await room.audit()).problems).toEqual([]);
  expect(await refusal(staff('POST tables/close', { tableId: table.id }))).toBe('no_such_table');
});

test('ending a contest gives it its result', async () => {
  const contest = await (await member()).createContest({ game: 'highlow' });
  await contest.addBot();
  await contest.addBot();
  await contest.start();
  await staff('POST contests/end', { code: contest.code });
  await eventually(() => expect(contest.state.status).toBe('finished'));
  expect((await staff('GET contests')).contests.map(({ code }) => code)).not.toContain(contest.code);
});

test('a ban takes down all that the person wrote, wherever it is, and tells them', async () => {
  const [rude, ada] = [await guest('RUDE name'), await member()];
  const gone = await rude.createTable({ game: 'highlow', name: 'RUDE and closed' });
  await gone.sit();
  await gone.playHand(cheapest);
  await staff('POST tables/close', { tableId: gone.id });
  const unstarted = await rude.createContest({ game: 'pontoon', listed: true });
  const contest = await rude.createContest({ game: 'pontoon', name: 'RUDE cup', listed: true });
  await Promise.all([contest.addBot(), rude.enterContest(contest.code)]);
  await contest.start();
  const [theirs, table] = await midHand([rude, ada], { name: 'RUDE table' });
  await theirs.handOver(idOf(ada));
  await table.say('Hello');
  await theirs.say('RUDE words');
  await eventually(() => expect(said(table)).toHaveLength(2));

  await staff('POST people/ban', { ids: [idOf(rude)], banned: true });
  await eventually(() => expect(rude.state.problem.code).toBe('banned'));
  expect(await refusal(connect(room.url, { token: rude.token }))).toBe('banned');
  await eventually(() => expect(JSON.stringify(table.state)).not.toContain('RUDE'));
  await table.playHand(cheapest);
  expect([said(table), table.state.check.verdict]).toEqual([['Hello'], 'verified']);
  const publicly = await Promise.all([
    teacher.request('GET /api/tables', {}),
    teacher.request('GET /api/contests', {}),
    teacher.request('GET /api/contests/:code', { code: contest.code }),
    teacher.request('GET /api/hands', { table: gone.id }),
    teacher.request('GET /api/hands', { table: table.id }),
    teacher.request('GET /api/leaderboard', {}),
    teacher.request('GET /api/players/:login', { login: rude.state.account.login }),
    teacher.watch(table.id).then(({ state }) => state),
    staff('GET chat'),
  ]);
  expect(publicly.slice(3, 5).map(({ hands }) => hands.length)).toEqual([1, 1]);
  expect(JSON.stringify(publicly)).not.toContain('RUDE');
  expect(await refusal(teacher.watchContest(unstarted.code))).toBe('no_such_contest');
});

test('a banned guest’s chosen login goes from the standings, and a bot stays marked', async () => {
  const rude = keep(await connect(other.url, { guest: true, login: 'RUDElogin', bot: true }));
  const contest = await teacher.createContest({ game: 'pontoon' });
  await Promise.all([contest.addBot(), rude.enterContest(contest.code)]);
  await contest.start();
  await staff('POST people/ban', { ids: [idOf(rude)], banned: true });
  await contest.until(({ standings }) => standings.some(({ name }) => name === 'Guest (bot)'));
  const csv = await teacher.request('GET /api/contests/:code/results.csv', { code: contest.code });
  expect(csv.match(/\(bot\)/g)).toHaveLength(2);
});

test('at a contest’s table its entrants, its host and staff can talk, and nobody else', async () => {
  const [host, entrant, outsider] = [await member(), await member(), await guest('Outsider')];
  const contest = await host.createContest({ game: 'pontoon' });
  await Promise.all([contest.addBot(), entrant.enterContest(contest.code)]);
  await contest.start();
  const talk = async (client) => refusal((await client.watch(contest.state.tables[0].tableId)).say('Hello'));
  const answers = await Promise.all([entrant, host, teacher, outsider].map(talk));
  expect(answers).toEqual(['allowed', 'allowed', 'allowed', 'chat_off']);
});

test('a renamed guest plays on under the new name', async () => {
  const rude = await guest('RUDE again');
  const [table] = await midHand([rude], { name: 'RUDE again’s table' });
  await staff('POST people/rename', { ids: [idOf(rude)], name: 'Sam' });
  await eventually(() => expect(JSON.stringify([table.state, rude.state.account])).not.toContain('RUDE'));
  expect((await table.playHand(cheapest)).players[0].name).toBe('Sam');
  expect(table.state.check.verdict).toBe('verified');
  await staff('POST tables/rename', { tableId: table.id, name: 'Window' });
  await eventually(() => expect(table.view.options.name).toBe('Window'));
});

test('a deleted line leaves every screen, also one that missed the deletion', async () => {
  const pupil = await member();
  const table = await pupil.createTable({ game: 'pontoon', name: 'Corner' });
  for (const text of ['one', 'two', 'three']) await table.say(text);
  const [three, two] = (await staff('GET chat')).lines;
  expect(two).toMatchObject({ text: 'two', tableName: 'Corner' });
  await staff('POST chat/delete', { tableId: table.id, lineId: two.id });
  await eventually(() => expect(said(table)).toEqual(['one', 'three']));
  await other.restart(() => staff('POST chat/delete', { tableId: table.id, lineId: three.id }));
  await eventually(() => expect(said(table)).toEqual(['one']));
});

test('a muted person plays, but neither chats nor names anything', async () => {
  const pupil = await member();
  await staff('POST people/mute', { ids: [idOf(pupil)], muted: true });
  const table = await pupil.createTable({ game: 'pontoon' });
  const attempts = () =>
    Promise.all(
      [
        table.say('Hi'),
        pupil.createTable({ game: 'pontoon', name: 'x' }),
        pupil.createContest({ game: 'pontoon', name: 'x' }),
      ].map(refusal),
    );
  expect(await attempts()).toEqual(['muted', 'muted', 'muted']);
  await staff('POST people/mute', { ids: [idOf(pupil)], muted: false });
  expect(await attempts()).toEqual(['allowed', 'allowed', 'allowed']);
});

test('the switches hold on every node at once, for all but staff, and reach every tab', async () => {
  const visitor = await guest('Kim');
  const pupil = await member();
  const table = await pupil.createTable({ game: 'pontoon' });
  const keepGuest = () => visitor.request('POST /api/me/keep', { password: 'long enough' });
  await staff('PATCH switches', { registration: false });
  expect(await refusal(keepGuest())).toBe('registration_closed');
  const shut = { guests: false, registration: false, chat: false, staffOnlyTables: true };
  const attempts = () =>
    Promise.all(
      [
        request(other, 'POST /api/guests', {}),
        request(other, 'POST /api/accounts', { login: 'newcomer', password: 'long enough' }),
        keepGuest(),
        table.say('Hi'),
        pupil.createTable({ game: 'pontoon' }),
        pupil.createContest({ game: 'pontoon' }),
      ].map(refusal),
    );
  await staff('PATCH switches', shut);
  expect(await attempts()).toEqual([
    'guests_closed',
    'registration_closed',
    'guests_closed',
    'chat_off',
    'not_staff',
    'not_staff',
  ]);
  await eventually(() => expect(pupil.state.info).toMatchObject(shut));
  await (await teacher.createTable({ game: 'pontoon' })).say('Quiet, please');
  await staff('PATCH switches', { guests: true, registration: true, chat: true, staffOnlyTables: false });
  expect(new Set(await attempts())).toEqual(new Set(['allowed']));
});

test('an announcement reaches open and later tabs, until it is taken down or runs out', async () => {
  const early = keep(await other.connect());
  const shown = (client) => client.state.info.announcement?.text ?? null;
  await staff('POST announcement', { text: 'Restart at noon' });
  await eventually(() => expect(shown(early)).toBe('Restart at noon'));
  expect(shown(keep(await other.connect()))).toBe('Restart at noon');
  await staff('POST announcement', { text: '' });
  await eventually(() => expect(shown(early)).toBeNull());

  await announce({ store: room.store }, 'Briefly', 0.01);
  await eventually(() => expect(shown(early)).toBe('Briefly'));
  await eventually(() => expect(shown(early)).toBeNull());
});
