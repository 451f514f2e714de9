// A room that is closed to guests and registration shows a visitor only what a code or an invitation opens.
import { connect } from '@baize/client';
import { messageSchemas, routeSchemas } from '@baize/protocol';
import { whenRoom } from '../client/support.js';
import { boldly, QUICK } from '../contests/support.js';
import { connectStaff } from '../staff/support.js';
import { startRoom } from '../support/room.js';
import { call, nextEvent, openSocket } from '../support/wire.js';

/** Every name and word of the class's holds this. */
const SECRET = /zebra/i;
const CLOSED = 'login_required.closed_room';
let room, teacher, pupil, open, hidden, contest, known;
const sockets = [];

const setOpen = (isOpen) =>
  teacher.request('PATCH /api/staff/switches', { guests: isOpen, registration: isOpen });
const lastHandAt = async (table) => (await pupil.request('GET /api/hands', { table })).hands[0].id;

async function visit() {
  const socket = await openSocket(room.url);
  sockets.push(socket);
  const heard = [];
  socket.onAny((...event) => heard.push(event));
  return { socket, heard };
}

async function playAndTalk() {
  for (const table of [open, hidden]) await table.playHand(boldly);
  await open.say('zebra talk');
  await teacher.request('POST /api/staff/announcement', { text: `Zebra news ${Math.random()}` });
}

beforeAll(async () => {
  room = await startRoom({
    settings: { guests: false, registration: false },
    limits: { ...QUICK, chatLinesPerMinute: 600 },
  });
  teacher = await connectStaff(room, 'zebra.teacher');
  pupil = await room.connect((await room.addPlayer('zebra.pupil', { chips: 10_000 })).login);
  open = await pupil.createTable({ game: 'pontoon', name: 'Zebra table' });
  hidden = await pupil.createTable({ game: 'pontoon', name: 'Zebra den', private: true });
  await Promise.all([open.sit(), hidden.sit()]);
  contest = await teacher.createContest({
    game: 'pontoon',
    name: 'Zebra cup',
    listed: true,
    rounds: 1,
    hands: 2,
  });
  await playAndTalk();
  known = { hand: await lastHandAt(open.id), privateHand: await lastHandAt(hidden.id) };
});
afterAll(async () => {
  for (const socket of sockets) socket.close();
  await room.stop();
});

test('no route tells a visitor anything, whichever ids they know', async () => {
  const { id: playerId, login } = pupil.state.account;
  const queries = [
    '',
    `?player=${login}`,
    `?table=${open.id}`,
    `?table=${hidden.id}`,
    `?invite=${hidden.state.invite.slice(1)}`,
  ];
  const answered = new Set();
  for (const route of Object.keys(routeSchemas)) {
    const [method, pattern] = route.split(' ');
    for (const id of pattern.includes(':id')
      ? [playerId, open.id, hidden.id, known.hand, known.privateHand]
      : ['']) {
      const values = { id, login, board: 'chips', code: 'BCDFGH', round: 1 };
      const path = pattern.replace(/:(\w+)/g, (_, name) => values[name]);
      for (const query of method === 'GET' ? queries : ['']) {
        const { status, body } = await call(room.url, `${method} ${path}${query}`, {
          body: method === 'GET' ? undefined : {},
        });
        expect([route, JSON.stringify(body)]).toEqual([route, expect.not.stringMatching(SECRET)]);
        if (status < 400) answered.add(route);
      }
    }
  }
  expect([...answered]).toEqual(['GET /api/room']);
  for (const path of ['/healthz', '/readyz', '/metrics'])
    expect(JSON.stringify((await call(room.url, `GET ${path}`)).body)).not.toMatch(SECRET);
  expect((await pupil.request('GET /api/room', {})).announcement.text).toMatch(SECRET);
});

test('nor does any message, or any event while the class plays and talks', async () => {
  const { socket, heard } = await visit();
  const answered = new Set();
  for (const name of Object.keys(messageSchemas)) {
    for (const body of [{}, { tableId: open.id }, { tableId: hidden.id }, { code: 'BCDFGH' }]) {
      const reply = await socket.emitWithAck(name, body);
      heard.push(reply);
      if (reply.ok) answered.add(name);
    }
  }
  const announced = nextEvent(socket, 'room');
  await playAndTalk();
  await announced;
  expect([...answered].filter((name) => !name.startsWith('unwatch'))).toEqual([]);
  expect(JSON.stringify([heard, (await room.connect()).state])).not.toMatch(SECRET);
});

test('an invitation opens its own table and hands, and no others', async () => {
  const visitor = await room.connect();
  const { invite } = hidden.state;
  expect((await visitor.watch(hidden.id, { invite })).state.view.options.name).toBe('Zebra den');
  expect((await visitor.request('GET /api/tables/:id', { id: hidden.id, invite })).players).toHaveLength(1);
  expect((await visitor.request('GET /api/hands', { table: hidden.id, invite })).hands).not.toEqual([]);
  expect((await visitor.request('GET /api/hands/:id', { id: known.privateHand, invite })).private).toBe(true);
  for (const asked of [
    () => visitor.watch(open.id, { invite }),
    () => visitor.request('GET /api/hands/:id', { id: known.hand, invite }),
    () => visitor.request('GET /api/hands', { player: 'zebra.pupil', invite }),
  ])
    await expect(asked()).rejects.toMatchObject({ key: CLOSED });
});

test("a contest's code opens the contest, its tables and their hands", async () => {
  const { code } = contest;
  const projector = await room.connect();
  const watched = await projector.watchContest(code);
  const entered = await pupil.enterContest(code);
  await contest.addBot();
  await contest.start();
  const { tables } = await projector.request('GET /api/contests/:code/rounds/:round', { code, round: 1 });
  await projector.watch(tables[0].tableId);
  await entered.play(boldly);
  await watched.until(({ status }) => status === 'finished');
  const { hands } = await projector.request('GET /api/hands', { table: tables[0].tableId });
  expect((await projector.request('GET /api/hands/:id', { id: hands[0].id })).id).toBe(hands[0].id);
  expect(await projector.request('GET /api/contests/:code/results.csv', { code })).toMatch(SECRET);
});

test('a visitor who was watching when the room closed hears no more, until it opens', async () => {
  await setOpen(true);
  await whenRoom(teacher, ({ info }) => info.guests);
  const [{ socket, heard }, visitor] = [await visit(), await room.connect()];
  await Promise.all([
    socket.emitWithAck('watch', { tableId: open.id }),
    socket.emitWithAck('watchLobby', {}),
  ]);
  visitor.watchLobby();
  await whenRoom(visitor, ({ lobby }) => lobby?.total > 0);

  const evicted = nextEvent(socket, 'evicted');
  await setOpen(false);
  expect(await evicted).toMatchObject({ key: CLOSED, tableId: open.id });
  await whenRoom(visitor, ({ lobby, leaderboard }) => !lobby && !leaderboard);
  heard.length = 0;
  teacher.watchLobby();
  await pupil.createTable({ game: 'pontoon', name: 'Zebra two' });
  await playAndTalk();
  await whenRoom(teacher, ({ lobby }) => lobby?.total === 2);
  await socket.emitWithAck('unwatch', { tableId: 'none' });
  expect(JSON.stringify(heard)).not.toMatch(SECRET);

  await setOpen(true);
  await whenRoom(visitor, ({ lobby }) => lobby?.total === 2);
});

test('a guest from before the room closed is shut out, and is let in again when it opens', async () => {
  await setOpen(true);
  const { token } = (await call(room.url, 'POST /api/guests', { body: {} })).body;
  const socket = await openSocket(room.url, token);
  sockets.push(socket);
  const signedOut = nextEvent(socket, 'signedOut');
  const readBoards = async () => (await call(room.url, 'GET /api/leaderboard', { token })).status;
  await teacher.request('PATCH /api/staff/switches', { guests: false });
  expect(await readBoards()).toBe(200);

  await setOpen(false);
  expect(await signedOut).toMatchObject({ code: 'guests_closed' });
  expect(await readBoards()).toBe(403);
  await expect(connect(room.url, { token })).rejects.toMatchObject({ code: 'guests_closed' });

  await setOpen(true);
  expect(await readBoards()).toBe(200);
});
