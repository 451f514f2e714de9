import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { connect } from '@baize/client';
import { eventually } from '../support/eventually.js';
import { freePort } from '../support/programs.js';
import { copySources, expectRoomAt, root, serve, shell, stopServers, userEnv } from './machine.js';

// One fresh clone, taken through a newcomer's first day in order.

const SET_UP_TIMEOUT_MS = 8 * 60_000;
const env = userEnv({ TURBO_CACHE_DIR: join(root, '.turbo/cache'), CHROMIUM_PATH: '/no/such/browser' });

let clone;

beforeAll(async () => {
  clone = fs.mkdtempSync(join(tmpdir(), 'baize clone '));
  await copySources(clone);
});

afterEach(stopServers);
afterAll(() => fs.rmSync(clone, { recursive: true, force: true }));

const start = (extra?) => serve(clone, ['npm', 'start', '--', '--port', '0'], { ...env, ...extra });
const redisFiles = () => fs.readdirSync(join(clone, 'data/redis'));

test(
  'the first `npm start` installs, builds and serves, saying so; Ctrl-C stops everything',
  async () => {
    // Many servers set this, and npm then leaves out the tools that build.
    const room = await start({ NODE_ENV: 'production' });
    expect(room.output()).toMatch(/Installing[^]*Building[^]*Baize is ready/);
    await expectRoomAt(room.url);
    await room.pressCtrlC();
    // A Redis that was killed rather than stopped would leave its socket, and the server its claim.
    expect(redisFiles()).toEqual(['appendonlydir']);
  },
  SET_UP_TIMEOUT_MS,
);

test('the second only serves; SIGTERM to npm reaches the server', async () => {
  const room = await start();
  expect(room.output()).not.toMatch(/Installing|Building/);
  await expect(start()).rejects.toThrow('Another Baize server');
  expect(await room.terminate()).toEqual([0, null]);
  expect(redisFiles()).toEqual(['appendonlydir']);
});

test(
  'a change is built, and nothing of it survives its removal',
  async () => {
    const source = join(clone, 'packages/cli/src/extra.ts');
    const outputs = ['packages/cli/dist/extra.js', 'dist/cli/dist/extra.js'].map((path) => join(clone, path));
    fs.writeFileSync(source, 'export const extra = 1;\n');
    await shell(clone, ['npm', 'run', 'build'], env);
    expect(outputs.map(fs.existsSync)).toEqual([true, true]);
    fs.rmSync(source);
    await shell(clone, ['npm', 'run', 'build'], env);
    expect(outputs.map(fs.existsSync)).toEqual([false, false]);
  },
  SET_UP_TIMEOUT_MS,
);

test('`npm run dev` serves the page and the API at one address, and reloads the server on change', async () => {
  const port = await freePort();
  const room = await serve(clone, ['npm', 'run', 'dev'], { ...env, PORT: String(port) });
  await expectRoomAt(`http://127.0.0.1:${port}`);

  fs.appendFileSync(join(clone, 'packages/rules/src/index.ts'), "console.log('The rules have changed');\n");
  await eventually(() => expect(room.output()).toMatch(/The rules have changed[^]*Baize is ready/), 45_000);
  await expectRoomAt(`http://127.0.0.1:${port}`);
  const guest = await connect(`http://127.0.0.1:${port}`, { guest: true });
  expect(guest.state.status).toBe('online');
  guest.close();
  await room.pressCtrlC();
  expect(redisFiles()).toEqual(['appendonlydir']);
}, 120_000);
