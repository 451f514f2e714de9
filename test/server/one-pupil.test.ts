// Whatever one pupil does from the class's address, the others still log in, enter, open tables and play.
import { editAccount } from '../../packages/server/src/accounts/directory.js';
import { passwordFields } from '../../packages/server/src/accounts/passwords.js';
import { connectStaff } from '../staff/support.js';
import { eventually } from '../support/eventually.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';
import { call, openSocket } from '../support/wire.js';

let redis, room;
let count = 0;
const sockets = [];
beforeAll(async () => (redis = await startRedis()));
afterEach(async () => {
  for (const socket of sockets.splice(0)) socket.close();
  await room.stop();
});
afterAll(() => redis.stop());

const start = async (limits = {}) =>
  (room = await startRoom({ redis, limits, settings: { redisPrefix: `room${++count}:` } }));
const times = (length, make) => Promise.all(Array.from({ length }, (_, index) => make(index)));
const tally = (answers) =>
  answers.reduce((counts, { code = 'ok' }) => ({ ...counts, [code]: (counts[code] ?? 0) + 1 }), {});

/** The headers of one of the class's browsers. Without them a request is a program's. */
const browser = (number) => ({ cookie: `baize-browser=${String(number).padStart(16, '0')}` });
const api = async (route, options) => (await call(room.url, route, options)).body;
const enter = (headers) => api('POST /api/guests', { headers });
const logIn = (login, password, headers) => api('POST /api/sessions', { body: { login, password }, headers });
const register = (login) => api('POST /api/accounts', { body: { login, password: 'long enough' } });

async function open(token) {
  const socket = await openSocket(room.url, token);
  sockets.push(socket);
  return socket;
}
const guest = async () => open((await enter()).token);
const send = (socket, event, message) => socket.emitWithAck(event, { id: `command-${++count}`, ...message });
const createTable = (socket, more) => send(socket, 'createTable', { options: { game: 'pontoon' }, ...more });

async function expectClassmatePlays() {
  const client = await room.connect((await room.addPlayer(`classmate${++count}`)).login);
  const table = await client.createTable({ game: 'pontoon' });
  await table.sit();
  await table.playHand(() => ({ move: 'pass' }));
  expect((await client.request('GET /api/hands', { table: table.id })).hands).toHaveLength(1);
}

describe('tables', () => {
  test('refused and repeated openings use up nothing, and a repeat gets its first answer', async () => {
    await start({ tablesPerAddressPerHour: 4, tablesPerAccount: 2, messagesPerSecond: 1000 });
    const [pupil, classmate] = await times(2, guest);
    const first = await createTable(pupil, { id: 'the-first-table' });
    await createTable(pupil);
    expect(tally(await times(50, () => createTable(pupil)))).toEqual({ limit_reached: 50 });
    const repeat = () => createTable(pupil, { id: 'the-first-table' });
    expect(await times(10, repeat)).toEqual(Array(10).fill(first));

    expect(tally(await times(2, () => createTable(classmate)))).toEqual({ ok: 2 });
    expect(await repeat()).toEqual(first);
  });

  test("the allowance holds for openings sent together, and then each classmate's first still passes", async () => {
    await start({ tablesPerAddressPerHour: 3 });
    const pupil = await guest();
    const answers = await times(10, () => createTable(pupil));
    expect(tally(answers)).toEqual({ ok: 3, limit_reached: 7 });
    expect(answers.at(-1).message).toMatch(
      /^Too many new tables from your address\. Try again in \d+ minutes/,
    );
    await expectClassmatePlays();
  });
});

test("a room that a pupil has filled with tables and contests still takes the teacher's contest", async () => {
  await start({ tables: 1, contests: 1 });
  const pupil = await room.connect((await room.addPlayer('pupil')).login);
  await pupil.createTable({ game: 'pontoon' });
  await pupil.createContest({ game: 'pontoon' });
  await expect(pupil.createContest({ game: 'pontoon' })).rejects.toMatchObject({ code: 'limit_reached' });
  const contest = await (await connectStaff(room)).createContest({ game: 'pontoon' });
  await Promise.all([pupil.enterContest(contest.code), contest.addBot()]);
  await contest.start();
  expect(contest.state.tablesPlaying).toBe(1);
});

test("when a pupil has filled the room and the address's line, the class opens tables from its reserve, and no more", async () => {
  await start({ tables: 2, tablesPerAddressPerHour: 2, tablesPerAccount: 3 });
  const pupil = await guest();
  expect(tally(await times(3, () => createTable(pupil)))).toEqual({ ok: 2, limit_reached: 1 });
  expect((await createTable(await guest())).message).toMatch(/^The room has as many tables/);

  const { id, login, password } = await room.addPlayer('classmate');
  await editAccount(room.store, id, ({ account }) => ({ after: { ...account, class: '7B' } }));
  const classmate = await open((await logIn(login, password)).token);
  const answers = await times(4, () => createTable(classmate));
  expect(tally(answers)).toEqual({ ok: 3, limit_reached: 1 });
  expect(answers[3].message).toMatch(/^The room has as many tables/);
  await (await connectStaff(room)).createTable({ game: 'pontoon' });
});

describe('new guests and accounts', () => {
  test('refused ones use up nothing', async () => {
    await start({ accountsPerAddressPerHour: 2 });
    expect(tally(await times(30, () => register('pupil')))).toEqual({ ok: 1, login_taken: 29 });
    await times(10, () => api('POST /api/guests', { body: { name: 'Dealer' } }));
    expect(tally(await times(5, () => enter()))).toEqual({ ok: 1, limit_reached: 4 });
  });

  test("after a flood of the hour's allowance, a class of programs comes in together", async () => {
    await start();
    for (let made = 0; made < 1000; made += 100) await times(100, () => enter());
    expect(tally(await times(30, () => enter()))).toEqual({ ok: 30 });
  });

  test("one browser's flood leaves the others a way in, which a program that poses as browsers can only double", async () => {
    await start({ accountsPerAddressPerHour: 10 });
    expect(tally(await times(40, () => enter(browser(0))))).toMatchObject({ limit_reached: 27 });
    expect(tally(await times(5, (index) => enter(browser(1 + index))))).toEqual({ ok: 5 });
    expect(tally(await times(40, (index) => enter(browser(100 + index)))).ok).toBe(2);
  });

  test('a log-in does not wait behind the hashing of a flood of new accounts', async () => {
    await start();
    await register('classmate');
    let answered = 0;
    const flood = times(40, (index) => register(`pupil_${index}x`).then(() => answered++));
    await eventually(() => expect(answered).toBeGreaterThan(0));
    const before = answered;
    expect((await logIn('classmate', 'long enough')).token).toBeDefined();
    expect(answered - before).toBeLessThan(15);
    await flood;
  });

  test("requests for a classmate's login do not crowd out its owner", async () => {
    await start();
    const { login, password } = await room.addPlayer('classmate');
    const answers = await times(300, (index) => (index === 200 ? logIn(login, password) : register(login)));
    expect(answers[200].token).toBeDefined();
  });
});

describe('passwords', () => {
  test('wrong logins past the allowance are refused, and right passwords and open sessions go on', async () => {
    await start({ wrongPasswordsPerAddress: 50 });
    const { token } = await enter();
    expect(tally(await times(200, (index) => logIn(`nobody${index}`, 'guess')))).toEqual({
      wrong_password: 50,
      rate_limited: 150,
    });
    expect((await api('GET /api/me', { token })).guest).toBe(true);
    await expectClassmatePlays();
  });

  test('guesses at a login are slowed, its owner gets in all the same, and a new password ends the slowing', async () => {
    await start();
    const { id, login, password } = await room.addPlayer('owner');
    expect(tally(await times(12, (index) => logIn(login, `guess${index}`)))).toEqual({
      wrong_password: 10,
      rate_limited: 2,
    });
    const secrets = await passwordFields('set by staff', false);
    expect((await logIn(login, password)).token).toBeDefined();
    await editAccount(room.store, id, ({ account }) => ({ after: { ...account, ...secrets } }));
    expect((await logIn(login, password)).code).toBe('wrong_password');
    expect((await logIn(login, 'set by staff')).token).toBeDefined();
  });

  test('a program that poses as many browsers does not hold up the one that the owner has used before', async () => {
    await start({ wrongPasswordsPerAddress: 8 });
    const { login, password } = await room.addPlayer('owner');
    await logIn(login, password, browser(1));
    await times(20, (index) => logIn(login, `guess${index}`, browser(100 + index)));
    expect((await logIn(login, 'one more', browser(2))).message).toContain('Try again in');
    expect((await logIn(login, password, browser(1))).token).toBeDefined();
  });

  test("with the address's line closed by guesses at everyone, each logs in from their own browser, even after a slip", async () => {
    await start({ wrongPasswordsPerAddress: 8 });
    const players = await times(3, (index) => room.addPlayer(`classmate_${index}x`));
    for (const { login } of players) await times(5, (index) => logIn(login, `guess${index}`, browser(0)));
    const [first] = players;
    expect((await logIn(first.login, 'one more', browser(0))).message).toContain('Try again in');

    expect((await logIn(first.login, 'a slip', browser(1))).code).toBe('wrong_password');
    const answers = await times(3, (at) => logIn(players[at].login, players[at].password, browser(1 + at)));
    expect(tally(answers)).toEqual({ ok: 3 });
  });
});

describe('requests', () => {
  test("an account's flood is refused alone", async () => {
    await start({ requestsPerAddressPerMinute: 20 });
    const [pupil, classmate] = await times(2, () => enter());
    expect(tally(await times(50, () => api('GET /api/me', pupil)))).toEqual({ ok: 20, rate_limited: 30 });
    expect(tally([await api('GET /api/me', classmate), await api('GET /api/room')])).toEqual({ ok: 2 });
  });

  test("a flood without a session stops that kind of request, and not in the class's other browsers", async () => {
    await start({ requestsPerAddressPerMinute: 20 });
    for (const route of ['GET /api/room', 'GET /api/tables', 'GET /api/nothing', 'GET /api/me'])
      await times(30, () => api(route, { headers: browser(0), token: 'made.up' }));
    expect((await api('GET /api/room', { headers: browser(0) })).code).toBe('rate_limited');
    const others = [api('GET /api/room', { headers: browser(1) }), api('GET /api/leaderboard'), enter()];
    expect(tally(await Promise.all(others))).toEqual({ ok: 3 });
    await expectClassmatePlays();
  });
});

describe('sockets', () => {
  test.each([
    ['the address', { connectionsPerAddress: 6 }],
    ['the node', { connections: 6 }],
  ])('when one pupil has filled %s, a classmate takes the place of one of those', async (_, limits) => {
    await start(limits);
    const early = await guest();
    const { token } = await enter();
    await Promise.allSettled([token, undefined].flatMap((who) => [1, 2, 3, 4, 5].map(() => open(who))));
    await expectClassmatePlays();
    await eventually(() => expect(sockets.filter(({ connected }) => connected)).toHaveLength(5));
    expect(early.connected).toBe(true);
  });

  test("when one pupil's many guests have filled the address, a member still gets in", async () => {
    await start({ connectionsPerAddress: 6 });
    await times(6, guest);
    await expectClassmatePlays();
  });

  test("when one pupil's many accounts have filled the address, the teacher and the class still get in", async () => {
    await start({ connectionsPerAddress: 3 });
    const members = await times(2, async (index) => open((await register(`pupil_${index}x`)).token));
    const visitor = await guest();
    const { id, login } = await room.addPlayer('classmate');
    await editAccount(room.store, id, ({ account }) => ({ after: { ...account, class: '7B' } }));
    const stillOpen = () => [visitor, ...members].map(({ connected }) => connected);

    await connectStaff(room);
    await eventually(() => expect(stillOpen()).toEqual([false, true, true]));
    await expect(open((await register('pupil_2x')).token)).rejects.toThrow('too many connections');
    await room.connect(login);
    await eventually(() => expect(stillOpen().filter(Boolean)).toHaveLength(1));
  });

  test("one pupil's chat, and commands sent together at a table, leave the others theirs", async () => {
    await start({ messagesPerSecond: 1000 });
    const [pupil, classmate] = await times(2, guest);
    const { tableId } = await createTable(classmate);
    for (const socket of [pupil, classmate]) await socket.emitWithAck('watch', { tableId });
    const say = (socket) => socket.emitWithAck('chat', { tableId, text: 'hello' });
    expect(tally(await times(20, () => say(pupil)))).toEqual({ ok: 5, rate_limited: 15 });
    const flood = times(500, () => send(pupil, 'leave', { tableId }));
    expect(tally([await send(classmate, 'sit', { tableId }), await say(classmate)])).toEqual({ ok: 2 });
    expect(tally(await flood).rate_limited).toBeGreaterThan(0);
  });
});

test("wrong codes stop the guesser, and not those with an account or with the class's code", async () => {
  await start({ wrongCodes: 5 });
  const teacher = await room.connect((await room.addPlayer('teacher')).login);
  const { code } = await teacher.createContest({ game: 'pontoon' });
  const [pupil, classmate] = await times(2, () => enter());
  const wrong = code.replace(/.$/, (last) => (last === '2' ? '3' : '2'));
  for (const who of [{}, pupil])
    expect(tally(await times(20, () => api(`GET /api/contests/${wrong}`, who)))).toEqual({
      no_such_contest: 5,
      limit_reached: 15,
    });
  expect((await api(`GET /api/contests/${code}`, pupil)).code).toBe('limit_reached');
  for (const who of [{}, classmate]) expect((await api(`GET /api/contests/${code}`, who)).code).toBe(code);
});
