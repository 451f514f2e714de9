// What the room keeps for the bot workshop: saved code, what is handed in, leagues, and sessions that a program plays.
import { connect } from '@baize/client';
import { BOT_MAX } from '@baize/protocol';
import { afterSave, withinLimit } from '../../packages/server/src/accounts/workshop/versions.js';
import { plainly } from '../client/support.js';
import { connectStaff } from '../staff/support.js';
import { startRoom } from '../support/room.js';

let room, teacher;
let count = 0;
const others = [];
beforeAll(async () => {
  room = await startRoom({ limits: { botCodeBytes: 200_000 } });
  teacher = await connectStaff(room);
});
afterAll(async () => {
  for (const client of others) client.close();
  await room.stop();
});

const BOT = { id: 'first-bot', name: 'Bold', game: 'highlow', language: 'python' };
const save = (client, code, more) => client.request('POST /api/me/bots/save', { ...BOT, code, ...more });
const codeOf = async (client, version) =>
  (await client.request('GET /api/me/bots/:id', { id: BOT.id, version })).code;
const handIn = (client, id = BOT.id, handedIn = true) =>
  client.request('POST /api/me/bots/hand-in', { id, handedIn });

async function member(className, name = '') {
  const { login } = await room.addPlayer(`coder${++count}`);
  const client = await room.connect(login);
  await client.request('PATCH /api/me', { name });
  if (className) await teacher.request('POST /api/staff/class/assign', { login, class: className });
  return client;
}

describe('saved code', () => {
  test('comes back exactly as typed, to its owner alone', async () => {
    const [ann, bob] = [await member(), await member()];
    for (const code of ['', 'def decide(d):\r\n\treturn "é😀\\n\0" \ud83d', '\u0001'.repeat(BOT_MAX.code)]) {
      await save(ann, code);
      expect(await codeOf(ann)).toBe(code);
    }
    for (const other of [bob, teacher])
      await expect(codeOf(other)).rejects.toMatchObject({ code: 'not_found' });
    await expect(save(ann, 'x'.repeat(BOT_MAX.code + 1))).rejects.toThrow('at most 30000 characters');
    await ann.request('POST /api/me/bots/delete', { id: BOT.id });
    expect(await room.store.redis.exists(room.store.keys.bots, room.store.keys.botIndex)).toBe(0);
  });

  test('keeps what was run, and what another tab saved meanwhile', async () => {
    const ann = await member();
    await save(ann, 'typing');
    await save(ann, 'run', { keep: true });
    const { revision } = await save(ann, 'run');
    await Promise.all(['one tab', 'another tab'].map((code) => save(ann, code, { revision })));
    const [{ versions }] = (await ann.request('GET /api/me/bots', {})).bots;
    const texts = await Promise.all(versions.map(({ version }) => codeOf(ann, version)));
    expect([texts.slice(0, 2).sort(), texts.slice(2)]).toEqual([['another tab', 'one tab'], ['run']]);
  });

  test('a version lasts five minutes, and the oldest go first', () => {
    let bots = [];
    for (let minute = 0; minute < 200; minute++)
      bots = [
        afterSave(bots[0], { ...BOT, code: 'x'.repeat(BOT_MAX.code) }, false, new Date(minute * 60_000)),
      ];
    expect(bots[0].versions.map(({ version }) => version)).toEqual(
      Array.from({ length: 20 }, (_, at) => 40 - at),
    );
    const trimmed = withinLimit(Array.from({ length: BOT_MAX.bots }, () => structuredClone(bots[0])));
    expect(trimmed.flatMap(({ versions }) => versions)).toHaveLength(
      Math.floor(BOT_MAX.allCode / BOT_MAX.code),
    );
    expect(trimmed.every(({ versions }) => versions[0].version === 40)).toBe(true);
  });

  test("an account has so many bots, and a room so much of strangers' code, which stops no pupil", async () => {
    const [ann, pupil] = [await member(), await member('7A')];
    for (let made = 0; made < BOT_MAX.bots; made++) await save(ann, '', { id: `bot-number-${made}` });
    await expect(save(ann, '')).rejects.toMatchObject({ key: 'limit_reached.bots' });
    const large = 'x'.repeat(BOT_MAX.code);
    for (let made = 0; made < 6; made++) await save(ann, large, { id: `bot-number-${made}` });
    await expect(save(ann, large, { id: 'bot-number-7' })).rejects.toMatchObject({
      key: 'limit_reached.bot_code',
    });
    await save(pupil, large);
    await teacher.request('POST /api/staff/people/remove', { ids: [ann.state.account.id] });
    expect((await room.store.redis.hkeys(room.store.keys.bots)).join()).not.toContain(ann.state.account.id);
    await save(await member(), large);
  });
});

test('staff read the copy that was handed in, one for each game', async () => {
  const [ida, tom] = [await member('7B', 'Ida Rook'), await member('7B', 'Tom Pawn')];
  const handedIn = async () =>
    (await teacher.request('GET /api/staff/class/bots', { class: '7b', game: 'highlow' })).pupils
      .map(({ name, bot }) => [name, bot?.code])
      .sort();
  await Promise.all([save(ida, 'first'), save(tom, 'private')]);
  await handIn(ida);
  await save(ida, 'edited later');
  expect(await handedIn()).toEqual([
    ['Ida Rook', 'first'],
    ['Tom Pawn', undefined],
  ]);
  await save(ida, 'second', { id: 'second-bot' });
  await handIn(ida, 'second-bot');
  expect((await handedIn())[0]).toEqual(['Ida Rook', 'second']);
  await handIn(ida, 'second-bot', false);
  expect((await handedIn())[0]).toEqual(['Ida Rook', undefined]);
  await expect(handIn(await member())).rejects.toThrow('a class');
});

test('a league is stored once, exports with real names, and forgets whoever is removed', async () => {
  const [ida, tom] = [await member('7C', '=Ida Rook'), await member('7C', 'Tom Pawn')];
  const result = (who, place, mean) => ({
    ...{
      playerId: who?.state.account.id ?? null,
      builtin: who ? undefined : 'hard',
      place,
      places: [place, place],
    },
    ...{ mean, interval: [mean - 0.25, Infinity], hands: 100, decisions: 200, failures: 0, forfeited: false },
  });
  const league = {
    class: '7C',
    game: 'highlow',
    seed: 'abc',
    hands: 300,
    deals: 100,
    results: [result(tom, 3, -1), result(null, 2, 0), result(ida, 1, 1.23456)],
  };
  const [{ id }] = await Promise.all([1, 2].map(() => teacher.request('POST /api/staff/leagues', league)));
  expect((await teacher.request('GET /api/staff/leagues', { class: '7c' })).leagues).toMatchObject([
    { id, seed: 'abc' },
  ]);
  await teacher.request('POST /api/staff/people/remove', { ids: [tom.state.account.id] });
  expect(
    (await teacher.request('GET /api/staff/leagues/:id/results.csv', { id })).split('\r\n').slice(1, 4),
  ).toEqual([
    `1,'=Ida Rook,${ida.state.account.login},1.235,0.985,,1,1,100,0,,abc`,
    '2,,,0,-0.25,,2,2,100,0,built-in opponent (hard),abc',
    '3,,,-1,-1.25,,3,3,100,0,account removed,abc',
  ]);
  await teacher.request('POST /api/staff/leagues/delete', { id });
  expect((await teacher.request('GET /api/staff/leagues', { class: '7C' })).leagues).toEqual([]);
});

test("a member's program session enters their class's contest marked as a bot, and the mark can't be taken off", async () => {
  const [ida, tom] = [await member('7D'), await member('7D')];
  const { token } = await ida.request('POST /api/me/program-session', {});
  const { login } = tom.state.account;
  others.push(
    await connect(room.url, { token }),
    await connect(room.url, { login, password: `pw-${login}`, bot: true }),
  );
  const contest = await teacher.createContest({ game: 'pontoon', class: '7D' });
  for (const program of others) await program.enterContest(contest.code);
  const { standings } = await contest.until((state) => state.standings.length === 2);
  expect(standings.map(({ name, program }) => [name, program]).sort()).toEqual(
    [ida, tom].map(({ state }) => [`${state.account.login} (bot)`, true]).sort(),
  );
  expect(ida.state.account.displayName).toBe(ida.state.account.login);
  await expect(connect(room.url, { token: token.replace('.bot.', '.') })).rejects.toMatchObject({
    code: 'session_expired',
  });
});

test('a program that takes over its owner’s seat, or place in a contest, is marked there', async () => {
  const ida = await member();
  const { id, login } = ida.state.account;
  const table = await ida.createTable({ game: 'pontoon' });
  await table.sit();
  const contest = await teacher.createContest({ game: 'pontoon' });
  await ida.enterContest(contest.code);
  const program = await connect(room.url, await ida.request('POST /api/me/program-session', {}));
  others.push(program);

  const { players } = await (await program.sit(table.id)).playHand(plainly);
  const { state } = await program.enterContest(contest.code);

  const marked = { name: `${login} (bot)`, program: true };
  expect(players[0]).toMatchObject(marked);
  expect(await room.store.redis.zscore(room.store.keys.winnings, id)).toBeNull();
  expect(state.me).toMatchObject(marked);
  await teacher.request('POST /api/staff/people/rename', { ids: [id], name: 'brave.otter' });
  expect(await teacher.request('GET /api/contests/:code/results.csv', { code: contest.code })).toContain(
    'brave.otter (bot)',
  );
});
