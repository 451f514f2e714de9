// Whatever someone else does to an account, its owner is told, and a session that ends says why.
import { connect, request } from '@baize/client';
import { MAX_NOTICES } from '@baize/protocol';
import { notify } from '../../packages/server/src/accounts/notices.js';
import { whenRoom } from '../client/support.js';
import { connectStaff } from '../staff/support.js';
import { startRoom } from '../support/room.js';
import { call } from '../support/wire.js';

let room, teacher;
let count = 0;
const guests = [];
beforeAll(async () => {
  room = await startRoom();
  teacher = await connectStaff(room);
});
afterAll(async () => {
  for (const guest of guests) guest.close();
  await room.stop();
});

async function member(options) {
  const player = await room.addPlayer(`pupil${++count}`, options);
  return { ...player, client: await room.connect(player.login) };
}
const guest = async (given) => (
  guests.push(await connect(room.url, { guest: true, ...given })),
  guests.at(-1)
);
const asStaff = (action, id, input) =>
  teacher.request(`POST /api/staff/people/${action}`, { ids: [id], ...input });
const noticesOf = async (client) => (await client.request('GET /api/me', {})).notices;
const nextNotice = (client) => new Promise((resolve) => client.on('notice', resolve));

describe('notices', () => {
  test.each([
    ['grant', { amount: 40 }, 'chipsGiven', { amount: 40 }, 'Staff have given you 40 chips.'],
    ['grant', { amount: -1 }, 'chipsTaken', { amount: 1 }, 'Staff have taken 1 chip from you.'],
    ['chips', { chips: 30 }, 'chipsTaken', { amount: 70 }, 'Staff have taken 70 chips from you.'],
    ['mute', { muted: true }, 'muted', {}, expect.stringContaining('muted')],
    ['role', { staff: true }, 'madeStaff', {}, 'You are now one of the staff.'],
    ['rename', { name: 'Wren' }, 'loginChanged', { login: 'Wren' }, expect.stringContaining('Wren')],
  ])('%s %j reaches an open tab as %s', async (action, input, kind, params, message) => {
    const { id, client } = await member();
    const told = nextNotice(client);
    await asStaff(action, id, input);
    expect(await told).toMatchObject({ kind, params, message });
    expect(client.state.account.notices).toHaveLength(1);
  });

  test('they wait for someone who was away, and stay until read in any tab', async () => {
    const { id, login } = await room.addPlayer('absent');
    await teacher.request('POST /api/staff/class/assign', { login, class: '7B' });
    await asStaff('grant', id, { amount: 5 });
    const first = await room.connect(login);
    expect(await nextNotice(first)).toMatchObject({ kind: 'joinedClass', params: { class: '7B' } });
    const second = await room.connect(login);
    const [joined, given] = second.state.account.notices;

    await first.dismissNotices([joined.id]);
    expect(first.state.account.notices).toEqual([given]);
    await whenRoom(second, ({ account }) => account.notices.length === 1);
  });

  test('only the latest are kept, and an unread one is not repeated', async () => {
    const { id, client } = await member();
    for (let amount = 1; amount <= MAX_NOTICES + 3; amount++) await asStaff('grant', id, { amount });
    const calledOff = { kind: 'contestCalledOff', params: { code: 'ABCDEF' } };
    await Promise.all([1, 2].map(() => notify(room.store, [id, 'nobody'], calledOff)));
    const notices = await noticesOf(client);
    expect(notices).toHaveLength(MAX_NOTICES);
    expect(notices.slice(-2)).toMatchObject([{ params: { amount: MAX_NOTICES + 3 } }, calledOff]);
  });

  test('nobody is told of what they did themselves, or of what changed nothing', async () => {
    const { id, password, client } = await member({ chips: 0 });
    await client.request('POST /api/me/refill', {});
    await client.request('PATCH /api/me', { name: 'Ida Rook' });
    await client.request('POST /api/me/password', { current: password, password: 'a new password' });
    await asStaff('mute', id, { muted: false });
    expect(await noticesOf(client)).toEqual([]);
  });
});

describe('an ended session', () => {
  const elsewhere = async ({ login, password }, route, input) =>
    request(
      { url: room.url, ...(await request(room, 'POST /api/sessions', { login, password })) },
      route,
      input,
    );

  test.each([
    ['session_expired.password_reset', ({ id }) => asStaff('password', id)],
    ['session_expired.removed', ({ id }) => asStaff('remove', id)],
    ['banned', ({ id }) => asStaff('ban', id, { banned: true })],
    ['session_expired.logged_out', ({ client }) => client.request('DELETE /api/sessions/current', {})],
    ['session_expired.logged_out_everywhere', (player) => elsewhere(player, 'DELETE /api/sessions', {})],
    [
      'session_expired.password_changed',
      (player) =>
        elsewhere(player, 'POST /api/me/password', { current: player.password, password: 'a new password' }),
    ],
  ])('says %s, at once and to a tab that comes back later', async (key, end) => {
    const player = await member();
    await end(player);
    const { problem } = await whenRoom(player.client, ({ status }) => status === 'closed');
    expect(problem.key).toBe(key);
    await expect(connect(room.url, { token: player.client.token })).rejects.toMatchObject({ key });
    await expect(player.client.request('GET /api/me', {})).rejects.toMatchObject({ key });
  });

  test('a password from before a reset is explained, but only in a browser that the account has used', async () => {
    const { id, login, password } = await room.addPlayer('forgetful');
    const logIn = (browser) =>
      call(room.url, 'POST /api/sessions', {
        body: { login, password },
        headers: { cookie: `baize-browser=${browser.repeat(16)}` },
      });
    await logIn('a');
    await asStaff('password', id);
    expect([(await logIn('a')).body.key, (await logIn('b')).body.key]).toEqual([
      'wrong_password.reset',
      'wrong_password',
    ]);
  });
});

describe('a guest who gave no name', () => {
  test('may give one, once, and their table shows it', async () => {
    const client = await guest();
    const table = await client.createTable({ game: 'pontoon' });
    await table.sit();
    expect(client.state.account.mayName).toBe(true);
    await expect(client.request('POST /api/me/name', { name: 'Dealer' })).rejects.toThrow('dealer');
    for (let presses = 0; presses < 2; presses++)
      expect(await client.request('POST /api/me/name', { name: 'Robin' })).toMatchObject({
        displayName: 'Robin',
        mayName: false,
        notices: [],
      });
    await table.until((view) => view.seats.some((seat) => seat?.name === 'Robin'));
    await expect(client.request('POST /api/me/name', { name: 'Sam' })).rejects.toThrow('a name already');
  });

  test.each([
    ['mute', { muted: true }],
    ['rename', {}],
  ])('can choose neither a name nor a login after a %s', async (action, input) => {
    const client = await guest();
    await asStaff(action, client.state.account.id, input);
    const { login, ...account } = await client.request('GET /api/me', {});
    expect(account).toMatchObject({ mayName: false, nameLocked: true });
    const password = 'long enough';
    await expect(client.request('POST /api/me/name', { name: 'Rude' })).rejects.toMatchObject({
      code: 'muted',
    });
    await expect(client.request('POST /api/me/keep', { login: 'Rude', password })).rejects.toMatchObject({
      code: 'muted',
    });
    expect(await client.request('POST /api/me/keep', { password })).toMatchObject({ login, guest: false });
  });
});

test('a refill is on offer exactly when it would be given', async () => {
  const { login, client } = await member({ chips: 5 });
  async function expectBoth(key) {
    const { refusal } = await client.request('GET /api/me/refill', {});
    const answer = await client.request('POST /api/me/refill', {}).catch((error) => error);
    expect([refusal?.key, answer.key]).toEqual([key, key]);
  }
  await expectBoth('refill_not_open.enough');
  const table = await client.createTable({ game: 'pontoon' });
  await table.sit();
  room.stackDeck('TH TC 8S TD');
  await table.playHand(async ({ choices: [{ move }] }) => {
    if (move === 'stake') return { move, amount: 5 };
    await expectBoth('refill_not_open.in_hand');
    return { move: 'stand' };
  });
  await expectBoth(undefined);
  await room.grant(login, -100);
  await expectBoth('refill_not_open.minutes');
});
