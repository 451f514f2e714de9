// A contest's one chat, and reactions. Each test has people on two nodes.
import { boldly, guests, named, QUICK } from '../contests/support.js';
import { connectStaff } from '../staff/support.js';
import { eventually } from '../support/eventually.js';
import { startRoom } from '../support/room.js';

let room, other, teacher;
const clients = [];
beforeAll(async () => {
  room = await startRoom({ limits: QUICK });
  other = await startRoom({ redis: room.redis, limits: QUICK });
  teacher = await connectStaff(room);
});
afterAll(async () => {
  for (const client of clients) client.close();
  await other.stop();
  await room.stop();
});

const people = (names) => guests([room.url, other.url], names, clients);
const said = (lines) => lines.map(({ name, text }) => `${name}: ${text}`);
const mute = ({ state }) =>
  teacher.request('POST /api/staff/people/mute', { ids: [state.account.id], muted: true });

test('one chat runs from the waiting room, through every table, to the podium', async () => {
  const [host, ...players] = await people(['Host', ...named(8)]);
  const contest = await host.createContest({ game: 'pontoon', rounds: 1, hands: 1 });
  const entered = await Promise.all(players.map((player) => player.enterContest(contest.code)));
  const chat = await host.contestChat(contest.code);
  await chat.say('Welcome');

  await contest.start();
  const tables = await Promise.all(
    entered.map(async (each, at) => players[at].watch((await each.until(({ me }) => me.tableId)).me.tableId)),
  );
  const far = tables.find(({ id }) => id !== tables[0].id);
  await tables[0].say('Good luck');
  const both = ['Host: Welcome', 'Pupil 1: Good luck'];
  await eventually(() => expect([said(chat.lines), said(far.state.chat)]).toEqual([both, both]));

  const { lines } = await teacher.request('GET /api/staff/chat', {});
  await teacher.request('POST /api/staff/chat/delete', { tableId: lines[0].tableId, lineId: lines[0].id });
  await eventually(() => expect([chat.lines.length, far.state.chat.length]).toEqual([1, 1]));

  await Promise.all(entered.map((each) => each.play(boldly)));
  const late = await players[2].contestChat(contest.code);
  await late.say('Well played');
  await eventually(() => expect(said(chat.lines)).toEqual(['Host: Welcome', 'Pupil 3: Well played']));
  expect(late.lines).toEqual(chat.lines);
});

test('the code lets one read, and only entrants, the host and staff talk', async () => {
  const [host, entrant, muted, removed, outsider] = await people(['Host', 'Ann', 'Bob', 'Cy', 'Dee']);
  const contest = await host.createContest({ game: 'pontoon' });
  for (const each of [entrant, muted, removed]) await each.enterContest(contest.code);
  await Promise.all([mute(muted), contest.remove(removed.state.account.id)]);
  const projector = await room.connect();
  const outcomes = [];
  for (const each of [host, entrant, teacher, muted, removed, outsider, projector])
    outcomes.push(await (await each.contestChat(contest.code)).say('Hello').catch(({ code }) => code));
  expect(outcomes).toEqual([
    undefined,
    undefined,
    undefined,
    'muted',
    'chat_off',
    'chat_off',
    'login_required',
  ]);
  expect((await projector.contestChat(contest.code)).lines).toHaveLength(3);

  const quiet = await host.createContest({ game: 'pontoon', chat: false });
  await expect((await host.contestChat(quiet.code)).say('Hello')).rejects.toMatchObject({ code: 'chat_off' });
});

test('a reaction goes from a seat to all who watch, under the rules and the allowance of chat', async () => {
  const [ann, bob, spectator] = await people(['Ann', 'Bob', 'Cy']);
  const table = await ann.createTable({ game: 'pontoon' });
  const [, bobsSeat, watched] = await Promise.all([
    table.sit(),
    bob.sit(table.id),
    spectator.watch(table.id),
  ]);
  const heard = [ann, bob, spectator].map((each) => new Promise((resolve) => each.on('reaction', resolve)));
  await table.react('clap');
  expect(await Promise.all(heard)).toEqual(
    Array(3).fill({ tableId: table.id, playerId: ann.state.account.id, reaction: 'clap' }),
  );

  const codeOf = (seat, reaction = 'wow') => seat.react(reaction).catch(({ code }) => code);
  await mute(bob);
  expect([await codeOf(watched), await codeOf(bobsSeat), await codeOf(table, 'rude')]).toEqual([
    'not_seated',
    'muted',
    'invalid_request',
  ]);
  for (let sent = 1; sent < 5; sent++) await table.react('wow');
  await expect(table.say('And another thing')).rejects.toMatchObject({ code: 'rate_limited' });
  await table.configure({ chat: false });
  expect(await codeOf(table)).toBe('chat_off');
});
