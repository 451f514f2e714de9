import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as client from '../../packages/client/src/index.js';
import * as rules from '../../packages/rules/src/public.js';
import { copySources, envWithoutRedis, expectRoomAt, root, serve, shell, stopServers } from './machine.js';

const INSTALL_TIMEOUT_MS = 8 * 60_000;
const { version } = JSON.parse(fs.readFileSync(join(root, 'package.json'), 'utf8'));

// An expected error that doesn't come is itself an error, so this fails if a type has decayed to `any`.
const CONSUMER = `
import { connect } from 'baize/client';
import { type Card, legalMoves, type TableView } from 'baize/rules';

const room = await connect('http://127.0.0.1:3000', { guest: true });
const table = await room.createTable({ game: 'pontoon' });
const view: TableView = table.view;
export const moves: string[] = legalMoves(view, 'someone', 10).map(({ move }) => move);
export const chips: number | undefined = room.state.account?.chips;

// @ts-expect-error There is no such game.
await room.createTable({ game: 'snap' });
// @ts-expect-error There is no such route.
await room.request('GET /api/nothing', {});
// @ts-expect-error There is no such card.
export const card: Card = 'ZZ';
`;

let scratch, env;

beforeAll(async () => {
  // A dot-folder, like ~/.nvm, because a file server may refuse to serve from under one.
  scratch = fs.mkdtempSync(join(tmpdir(), '.baize-'));
  // The build inside the git install may take from this checkout's what is the same in both.
  env = { ...(await envWithoutRedis(scratch)), TURBO_CACHE_DIR: join(root, '.turbo/cache') };
});

afterEach(stopServers);
afterAll(() => fs.rmSync(scratch, { recursive: true, force: true }));

async function packTarball() {
  const [{ filename }] = JSON.parse(
    await shell(root, ['npm', 'pack', '--json', '--pack-destination', scratch]),
  );
  return join(scratch, filename);
}

async function commitToNewRepository() {
  const repository = join(scratch, 'repository');
  await copySources(repository);
  const settings = ['user.name=Test', 'user.email=test@example.com', 'commit.gpgsign=false'];
  for (const args of [['init'], ['add', '--all'], ['commit', '--no-verify', '--message', 'Test']]) {
    await shell(repository, ['git', ...settings.flatMap((setting) => ['-c', setting]), ...args]);
  }
  return `git+${pathToFileURL(repository).href}`;
}

const SOURCES = { 'a tarball': packTarball, 'a git URL': commitToNewRepository };
const projects = {};

/** A project of someone else's with Baize installed in it, made when it is first asked for. */
function installedFrom(source) {
  return (projects[source] ??= (async () => {
    const project = join(scratch, source);
    fs.mkdirSync(project);
    fs.writeFileSync(join(project, 'package.json'), '{ "type": "module" }');
    await shell(project, ['npm', 'install', '--no-audit', '--allow-git=root', await SOURCES[source]()], env);
    return project;
  })());
}

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  let project;
  const node = (code) => shell(project, [process.execPath, '--input-type=module', '--eval', code]);

  beforeAll(async () => {
    project = await installedFrom(source);
  }, INSTALL_TIMEOUT_MS);

  test(
    '`baize serve` runs the room, page included, with no Redis on PATH',
    async () => {
      const baize = join(project, 'node_modules/.bin/baize');
      expect(await shell(project, [baize, '--version'])).toContain(version);
      const room = await serve(project, [baize, 'serve', '--port', '0'], env);
      await expectRoomAt(room.url);
      expect(fs.readdirSync(join(scratch, 'cache/baize'))).toContain('redis');
      expect(await room.terminate()).toEqual([0, null]);
      expect(fs.readdirSync(join(project, 'data'))).toEqual(expect.arrayContaining(['players.dat', 'redis']));
    },
    INSTALL_TIMEOUT_MS,
  );

  test('carries every page of the docs, and an example bot that plays', async () => {
    const installed = join(project, 'node_modules/baize');
    const listed = (folder) => fs.readdirSync(join(folder, 'docs'), { recursive: true }).sort();
    expect(listed(installed)).toEqual(listed(root));
    const bots = [join(installed, 'examples/bot.mjs'), 'builtin'];
    const simulate = [join(project, 'node_modules/.bin/baize'), 'simulate', 'pontoon', ...bots];
    expect(await shell(project, [...simulate, '--hands', '20'], env)).toContain('builtin');
  });

  test('exports the client and the rules, and nothing else', async () => {
    for (const [entry, source] of Object.entries({ client, rules })) {
      const installed = await node(
        `console.log(JSON.stringify(Object.keys(await import('baize/${entry}'))))`,
      );
      expect(JSON.parse(installed).sort()).toEqual(Object.keys(source).sort());
    }
    for (const entry of ['baize', 'baize/server', 'baize/dist/server/dist/index.js']) {
      await expect(node(`import '${entry}'`)).rejects.toThrow('ERR_PACKAGE_PATH_NOT_EXPORTED');
    }
    const files = fs.readdirSync(join(project, 'node_modules/baize'));
    expect(files.filter((file) => !/^(README\.md|LICENSE.*|node_modules)$/.test(file))).toEqual([
      'dist',
      'docs',
      'examples',
      'package.json',
    ]);
  });
});

test(
  "the package's types pass a right program and catch a wrong one's mistakes",
  async () => {
    const project = await installedFrom('a tarball');
    fs.writeFileSync(join(project, 'bot.ts'), CONSUMER);
    const tsc = [process.execPath, join(root, 'node_modules/typescript/bin/tsc'), 'bot.ts', '--noEmit'];
    expect(await shell(project, [...tsc, '--strict', '--module', 'nodenext', '--target', 'es2022'])).toBe('');
  },
  INSTALL_TIMEOUT_MS,
);
