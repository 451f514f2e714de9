// Who can reach a room: by which names, and with which accounts ready made.
import { once } from 'node:events';
import { request } from 'node:http';
import { hostname } from 'node:os';
import { text } from 'node:stream/consumers';
import { DEFAULT_SETTINGS } from '@baize/server';
import { isPublic } from '../../packages/server/src/base/settings.js';
import { startRoom } from '../support/room.js';
import { call, openSocket } from '../support/wire.js';

/** Asks the room on loopback under any name, which fetch would not allow. */
async function ask({ url }, method, path, headers) {
  const [response] = await once(request(url + path, { method, headers, agent: false }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, text: await text(response) };
}

/** Whether a request and a socket with these headers get in. */
const getsIn = async (room, headers) => [
  (await ask(room, 'POST', '/api/guests', headers)).status === 200,
  await openSocket(room.url, undefined, { extraHeaders: headers }).then(
    (socket) => Boolean(socket.close()),
    () => false,
  ),
];
const pageAt = (host) => ({ host, origin: `http://${host}` });
const loadPage = (room, headers) => ask(room, 'GET', '/', { accept: 'text/html', ...headers });
const demoLogIn = async ({ url }) =>
  (await call(url, 'POST /api/sessions', { body: { login: 'p1', password: 'p1' } })).status;

describe('host names', () => {
  let room, proxied;
  beforeAll(async () => {
    room = await startRoom({ page: true, settings: { allowHost: ['cards.school.example'] } });
    const settings = { publicUrl: 'https://cards.example.org', trustProxy: ['loopback'] };
    proxied = await startRoom({ page: true, redis: room.redis, settings });
  });
  afterAll(async () => {
    await proxied.stop();
    await room.stop();
  });

  test.each([
    ['an IPv4 address', '192.0.2.7:3000'],
    ['an IPv6 address', '[2001:db8::7]:3000'],
    ['localhost', 'localhost:3000'],
    ["this machine's name", `${hostname()}:3000`],
    ['its name on a home network', `${hostname().split('.')[0]}.local`],
    ['a name in --allow-host', 'Cards.School.Example'],
  ])('a page at %s may use the room', async (_, host) => {
    expect(await getsIn(room, pageAt(host))).toEqual([true, true]);
    expect((await loadPage(room, { host })).status).toBe(200);
  });

  test.each([
    'rebound.example:3000',
    '127.0.0.1.rebound.example',
    'localhost.example',
    'x.cards.school.example',
  ])('a page at %s may not, and is told of the flag; a program may', async (host) => {
    const remedy = `--allow-host ${host.replace(':3000', '')}`;
    for (const which of [room, proxied]) {
      expect(await getsIn(which, pageAt(host))).toEqual([false, false]);
      expect((await ask(which, 'POST', '/api/sessions', pageAt(host))).text).toContain(remedy);
      expect(await getsIn(which, { host })).toEqual([true, true]);
    }
    const refused = { status: 403, text: expect.stringContaining(remedy) };
    for (const which of [room, proxied]) {
      expect(await loadPage(which, { host })).toMatchObject(refused);
      for (const signs of [
        { 'user-agent': 'Mozilla/5.0' },
        { referer: `http://${host}/` },
        { 'sec-fetch-site': 'same-origin' },
      ])
        expect(await ask(which, 'GET', '/api/leaderboard', { host, ...signs })).toMatchObject(refused);
      expect((await ask(which, 'GET', '/api/leaderboard', { host })).status).toBe(200);
    }
  });

  test.each(['cards.example.org', 'baize_nodes'])(
    'behind a proxy that sends Host: %s, the page works',
    async (host) => {
      expect(await getsIn(proxied, { host, origin: 'https://cards.example.org' })).toEqual([true, true]);
      expect((await loadPage(proxied, { host })).status).toBe(200);
    },
  );

  test('a browser gets its cookie once, out of reach of scripts, and a program gets none', async () => {
    const [given] = (await loadPage(room, {})).headers['set-cookie'];
    expect(given).toMatch(
      /^baize-browser=\w{16}; Max-Age=31536000; Path=\/; Expires=[^;]+; HttpOnly; SameSite=Lax$/,
    );
    const later = [
      await loadPage(room, { cookie: given.split(';')[0] }),
      await ask(room, 'GET', '/api/room'),
    ];
    expect(later.map(({ headers }) => headers['set-cookie'])).toEqual([undefined, undefined]);
  });
});

describe('demo accounts', () => {
  test.each([
    [{}, false],
    [{ host: 'localhost' }, false],
    [{ host: '::1' }, false],
    [{ publicUrl: 'http://localhost:8080' }, false],
    [{ publicUrl: 'http://[::1]:8080' }, false],
    [{ host: '0.0.0.0' }, true],
    [{ host: '192.168.1.9' }, true],
    [{ publicUrl: 'https://cards.example.org' }, true],
    [{ publicUrl: 'http://127.0.0.1.example.org' }, true],
    [{ trustProxy: ['loopback'] }, true],
    [{ allowHost: ['cards.example.org'] }, true],
  ])('with %j a room is public: %s', (settings, expected) => {
    expect(isPublic({ ...DEFAULT_SETTINGS, ...settings })).toBe(expected);
  });

  test('a public room makes none, and neither the passwords nor the sessions of earlier ones work', async () => {
    const settings = { publicUrl: 'https://cards.example.org', registration: false, guests: false };
    const room = await startRoom({ settings });
    try {
      expect(await demoLogIn(room)).toBe(401);
      await room.restart(() => (settings.publicUrl = null));
      expect(await demoLogIn(room)).toBe(200);
      expect(JSON.stringify(room.logs)).not.toContain('demo password');

      const { token } = (
        await call(room.url, 'POST /api/sessions', { body: { login: 'p3', password: 'p3' } })
      ).body;
      const p2 = await room.connect('p2', { password: 'p2' });
      await p2.request('POST /api/me/password', { current: 'p2', password: 'no longer p2' });
      await room.restart(() => (settings.publicUrl = 'https://cards.example.org'));
      expect(JSON.stringify(room.logs)).toContain('the demo password no longer works for p1, p3, p4. Use');
      expect(await demoLogIn(room)).toBe(401);
      expect((await call(room.url, 'GET /api/me', { token })).body.key).toBe('session_expired.demo');
      await expect(openSocket(room.url, token)).rejects.toThrow('demo account');
      await room.connect('p2', { password: 'no longer p2' });
    } finally {
      await room.stop();
    }
  });
});
