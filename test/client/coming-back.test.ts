import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, request, Room } from '@baize/client';
import { watchSocket } from '../../packages/client/src/watchdog.js';
import { eventually } from '../support/eventually.js';
import { startProxy } from '../support/proxy.js';
import { startRoom } from '../support/room.js';
import { behindProxy, whenRoom } from './support.js';

// These wait on the client's real clocks, side by side. `npm run comeback` measures how soon browsers are back.

let room;
beforeAll(async () => (room = await startRoom()));
afterAll(() => room.stop());

const count = (texts, pattern) => texts.filter((text) => pattern.test(text)).length;
const PROBE = /^GET \/healthz/;
const WELCOME = /"welcome"/;

test.concurrent(
  'a socket whose pulse is late is pinged, and given up once the room answers over HTTP',
  async () => {
    let pings = 0;
    // The silence never grows long enough to be a reason by itself.
    const silent = { origin: room.url, pulseMs: 4000, silentMs: () => 4300, ping: () => pings++ };
    await new Promise((onDead) => watchSocket({ ...silent, onDead }));
    expect(pings).toBe(1);
  },
);

test.concurrent('a socket that is only slow is kept', () =>
  behindProxy(room, async ({ proxy, table }) => {
    proxy.hold();
    await eventually(() => expect(count(proxy.seen.toServer, PROBE)).toBeGreaterThan(0));
    proxy.release();
    await table.ready();
    expect(count(proxy.seen.toClient, WELCOME)).toBe(1);
  }),
);

test.concurrent('while every byte is dropped no socket is tried, and no hung request holds up the next', () =>
  behindProxy(room, async ({ proxy, client }) => {
    proxy.drop();
    proxy.cut();
    await eventually(() => expect(count(proxy.seen.toServer, PROBE)).toBeGreaterThan(2));
    proxy.up();
    await whenRoom(client, ({ status }) => status === 'online');
    expect(count(proxy.seen.toClient, WELCOME)).toBe(2);
  }),
);

test.concurrent('an attempt that stalls is closed', async () => {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const client = new Room({ url: `http://127.0.0.1:${server.address().port}` });
  const [, socket] = await once(server, 'upgrade');
  await once(socket.resume(), 'end');
  expect(client.state.problem).toMatchObject({ code: 'unreachable' });
  client.close();
  socket.destroy();
  server.close().closeAllConnections();
});

test.concurrent.each(['strip', 'refuse'])(
  'a proxy that would %s upgrades is named, and logged once',
  async (way) => {
    const own = await startRoom({ redis: room.redis, settings: { redisPrefix: `${way}:` } });
    const proxy = await startProxy(own.url);
    const warnings = () => own.logs.filter(({ msg }) => msg.includes('Upgrade and Connection headers'));
    try {
      proxy.treatUpgrades(way);
      for (let visitor = 0; visitor < 2; visitor++)
        await expect(connect(proxy.url)).rejects.toMatchObject({ code: 'no_websocket' });
      await eventually(() => expect(warnings()).toHaveLength(1));
      const patient = new Room({ url: proxy.url });
      await whenRoom(patient, ({ problem }) => problem?.code === 'no_websocket');
      proxy.treatUpgrades('pass');
      await whenRoom(patient, ({ status }) => status === 'online');
      patient.close();
    } finally {
      await proxy.stop();
      await own.stop();
    }
  },
);

test.concurrent.each([
  ['unavailable', 3, { ok: true }, 4],
  ['unavailable', Infinity, { code: 'unavailable' }, 8],
  ['outcome_unknown', 3, { code: 'outcome_unknown' }, 1],
])(
  'a request refused with %s %d times gives %j after %d tries',
  async (code, refusals, outcome, expected) => {
    let tries = 0;
    const server = createServer((_, response) => {
      const isRefused = ++tries <= refusals;
      response
        .writeHead(isRefused ? 503 : 200)
        .end(JSON.stringify(isRefused ? { code, message: 'No.' } : { ok: true }));
    }).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const url = `http://127.0.0.1:${server.address().port}`;
    const answer = await request({ url }, 'POST /api/guests', {}).catch((error) => error);
    server.close().closeAllConnections();
    expect(answer).toMatchObject(outcome);
    expect(tries).toBe(expected);
  },
);
