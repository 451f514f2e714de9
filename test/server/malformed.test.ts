import { messageSchemas, routeSchemas } from '@baize/protocol';
import fc from 'fast-check';
import { startRoom } from '../support/room.js';
import { call, nextEvent, openSocket } from '../support/wire.js';

const SEED = 20261225;

let room;
beforeAll(
  async () =>
    (room = await startRoom({ limits: { messagesPerSecond: 100_000, wrongPasswordsPerLogin: 1000 } })),
);
afterAll(() => room.stop());
afterEach(async () => {
  expect(room.logs.filter(({ level }) => level === 'error')).toEqual([]);
  expect((await room.audit()).problems).toEqual([]);
  expect((await call(room.url, 'GET /readyz')).status).toBe(200);
});

/** A guest on a plain socket, asked for a Pontoon stake. */
async function seated() {
  const { token, account } = (await call(room.url, 'POST /api/guests')).body;
  const socket = await openSocket(room.url, token);
  const { tableId } = await socket.emitWithAck('createTable', {
    id: 'first-command',
    options: { game: 'pontoon' },
  });
  await socket.emitWithAck('sit', { id: 'second-command', tableId });
  await socket.emitWithAck('ready', { id: 'third-command', tableId, handNumber: 1 });
  await socket.emitWithAck('watch', { tableId });
  return { socket, token, account, tableId };
}

const awkward = fc.constantFrom(
  null,
  true,
  -1,
  0,
  0.5,
  1e308,
  2 ** 53,
  '',
  '10',
  '__proto__',
  'house',
  'dealer',
  '\u0000',
  '\ud800',
  '%',
  [],
  {},
);
const anything = fc.oneof(
  awkward,
  fc.string({ unit: 'binary', maxLength: 20 }),
  fc.jsonValue({ maxDepth: 2 }),
);
/** Mostly sensible fields with a few spoiled or left out, so that many get past the schemas. */
const mangled = (fields) =>
  fc.record(
    Object.fromEntries(
      Object.entries(fields).map(([name, good]) => [
        name,
        fc.oneof({ weight: 8, arbitrary: good }, anything, fc.constant(undefined)),
      ]),
    ),
  );
const shapeOf = (schema, good) =>
  Object.fromEntries(Object.keys(schema.shape).map((name) => [name, good[name] ?? fc.boolean()]));

test.each([-1, 0, 0.5, '10', null, 1e308, undefined])(
  'a bet of %p is refused and changes nothing, with or without a callback',
  async (amount) => {
    const { socket, account, tableId } = await seated();
    const bet = { tableId, turn: '1.1', move: 'stake', amount };
    const refusal = {
      ok: false,
      code: amount === undefined ? 'illegal_bet' : 'invalid_request',
      key: expect.any(String),
      params: expect.any(Object),
      message: expect.stringMatching(/^The .*\.$/),
    };
    expect(await socket.emitWithAck('move', { id: 'with-callback', ...bet })).toEqual(refusal);
    socket.emit('move', { id: 'without-callback', ...bet });
    expect(await nextEvent(socket, 'reply')).toEqual({ ...refusal, id: 'without-callback' });
    expect(await room.chipsOf(account.login)).toBe(100);
    expect(await socket.emitWithAck('move', { ...bet, id: 'a-proper-bet', amount: 10 })).toEqual({
      ok: true,
    });
    socket.close();
  },
);

test('random messages on every event are each answered, and none is an internal error', async () => {
  const { socket, account, tableId } = await seated();
  const good = {
    id: fc.uuid(),
    tableId: fc.constant(tableId),
    seat: fc.nat(6),
    invite: fc.constant('guess'),
    handNumber: fc.integer({ min: 1, max: 4 }),
    seed: fc.constant('0f'.repeat(16)),
    turn: fc.constantFrom('1.1', '1.2', '2.1', '2.2', '3.1'),
    move: fc.constantFrom('stake', 'pass', 'hit', 'stand', 'call', 'allIn'),
    amount: fc.integer({ min: 1, max: 120 }),
    playerId: fc.constantFrom(account.id, 'bot:Amber', 'dealer'),
    text: fc.string(),
    options: mangled({
      game: fc.constantFrom('highlow', 'pontoon'),
      seats: fc.integer({ min: -1, max: 6 }),
      decks: fc.nat(5),
      minBet: fc.nat(200),
      carryOver: fc.boolean(),
    }),
  };
  const message = fc.oneof(
    ...Object.entries(messageSchemas).map(([name, schema]) =>
      fc.tuple(
        fc.constant(name),
        fc.oneof({ weight: 6, arbitrary: mangled(shapeOf(schema, good)) }, anything),
      ),
    ),
    fc.tuple(fc.constantFrom('error', 'constructor', '__proto__', 'toString', '', 7), anything),
  );
  const codes = new Set();
  for (const [name, body] of fc.sample(message, { seed: SEED, numRuns: 2500 })) {
    socket.emit(name, body, 'one argument too many');
    codes.add((await socket.timeout(10_000).emitWithAck(name, body)).code ?? 'ok');
  }
  expect([...codes]).toEqual(
    expect.arrayContaining(['ok', 'invalid_request', 'invalid_options', 'turn_over']),
  );
  expect(codes).not.toContain('internal_error');
  socket.close();
});

test('random frames and handshakes that are not even messages end their own connection at most', async () => {
  const frames = [
    '2',
    '2[',
    '2[]',
    '2[null]',
    '2{}',
    '2["disconnect"]',
    '21["watch"]',
    '0',
    '0/other,',
    '1',
    '3[]',
    '31[1]',
    '4{}',
    '9',
  ];
  const binary = ['51-["chat",{"_placeholder":true,"num":0}]', '599999999-["x"]', Buffer.from([1, 2, 3])];
  for (const frame of [
    ...frames,
    ...binary,
    ...fc.sample(fc.string({ unit: 'binary' }), { seed: SEED, numRuns: 20 }),
  ]) {
    const socket = await openSocket(room.url);
    socket.io.engine.write(frame);
    await Promise.race([
      nextEvent(socket, 'disconnect'),
      socket.emitWithAck('unwatchLobby', {}).catch(() => undefined),
    ]);
    socket.close();
  }
  for (const auth of [
    {},
    { protocol: '1' },
    { protocol: 1, token: {} },
    { protocol: 1, token: ':' },
    { protocol: 2 },
  ]) {
    await expect(openSocket(room.url, undefined, { auth })).rejects.toMatchObject({
      data: { code: expect.stringMatching(/^(invalid_request|session_expired|unsupported_protocol)$/) },
    });
  }
});

test('random requests on every route get an answer below 500', async () => {
  const { socket, account, tableId } = await seated();
  socket.close();
  const word = fc.constantFrom(account.login, tableId, 'somebody');
  const good = {
    login: word,
    player: word,
    table: word,
    id: word,
    invite: word,
    game: fc.constant('pontoon'),
    offset: fc.nat(),
    limit: fc.nat(120),
    before: fc.constant('1'.repeat(16)),
    name: fc.string(),
    email: fc.constant(''),
    birthdate: fc.constant('2000-01-31'),
    password: fc.string({ maxLength: 9 }),
    current: word,
  };
  const statuses = new Set();
  for (const [route, schema] of Object.entries(routeSchemas)) {
    const { token } = (await call(room.url, 'POST /api/guests')).body;
    const inputs = fc.oneof({ weight: 4, arbitrary: mangled(shapeOf(schema, good)) }, anything);
    // A guest is refused a staff route before its input is read.
    for (const input of fc.sample(inputs, { seed: SEED, numRuns: route.includes('/staff/') ? 3 : 30 })) {
      const text = (value) =>
        typeof value === 'string' ? value.toWellFormed() : (JSON.stringify(value) ?? '');
      const query = new URLSearchParams(
        Object.entries(input ?? {}).flatMap(([name, value]) =>
          value === undefined ? [] : [[name, text(value)]],
        ),
      );
      const target = route.replace(/:(\w+)/, (_, name) =>
        encodeURI(text(input?.[name])).replaceAll('%25', '%'),
      );
      const { status, body } = await (route.startsWith('GET')
        ? call(room.url, `${target}?${query}`, { token })
        : call(room.url, route, { token, body: input }));
      statuses.add(status);
      if (status >= 400)
        expect(body).toMatchObject({
          ok: false,
          code: expect.not.stringMatching('internal'),
          message: expect.any(String),
        });
    }
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400, 401, 404]));
  expect(Math.max(...statuses)).toBeLessThan(500);
});
