import { mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { jest } from '@jest/globals';
import { createProgram } from '../../packages/cli/src/program.js';
import { clubText } from '../../packages/players-dat/test/samples.js';
import { eventually } from '../support/eventually.js';
import { startRedis } from '../support/redis.js';
import { startRoom } from '../support/room.js';

/** The first player to be dealt wins 40 by betting 10 each round. */
export const WINNING_DECK = 'AD AS 6S 6C 7H 9D 9S AH KH 2S';
export const betTen = ({ choices: [{ move, max }] }) =>
  max ? { move, amount: Math.min(10, max) } : { move };

/** Runs the `baize` command in this process, which is many times quicker than starting one. */
export async function baize(...args) {
  const [out, err] = [[], []];
  const spies = [
    jest.spyOn(console, 'log').mockImplementation((line) => out.push(line)),
    jest.spyOn(console, 'error').mockImplementation((line) => err.push(line)),
  ];
  try {
    await createProgram().parseAsync(args, { from: 'user' });
    const json = args.includes('--json') ? JSON.parse(out.join('')) : undefined;
    return { out: out.join('\n'), err: err.join('\n'), json, code: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}

/** Gives a test file one Redis, and each test rooms of its own in it, opened on a players file. */
export function useClubs() {
  let redis;
  let count = 0;
  const undo = [];
  beforeAll(async () => (redis = await startRedis()));
  afterAll(() => redis.stop());
  afterEach(async () => {
    for (const step of undo.splice(0).reverse()) await step();
  });

  async function newFolder() {
    const folder = await mkdtemp(join(tmpdir(), 'baize-club-'));
    undo.push(() => rm(folder, { recursive: true, force: true }));
    return folder;
  }

  async function openClub(content = clubText(), given = {}, limits = {}) {
    const settings = {
      redisPrefix: `club${++count}:`,
      ...given,
      dataDir: given.dataDir ?? (await newFolder()),
    };
    const { dataDir, redisPrefix } = settings;
    const path = join(dataDir, 'players.dat');
    if (content !== null) await writeFile(path, content);
    const room = await startRoom({ redis, settings, limits });
    undo.push(async () => {
      const books = await room.audit().catch(() => undefined);
      await room.stop();
      expect(books?.problems ?? []).toEqual([]);
    });
    const text = () => readFile(path, 'utf8');
    const flags = ['--redis-url', redis.url, '--redis-prefix', redisPrefix, '--data-dir', dataDir];
    return {
      room,
      path,
      settings,
      text,
      baize: (...args) => baize(...args, ...flags),
      /** Saves the file as an editor would. */
      async save(edited) {
        await writeFile(`${path}~`, edited);
        await rename(`${path}~`, path);
      },
      shows: (expected) => eventually(async () => expect(await text()).toEqual(expected)),
      logged: (pattern) =>
        eventually(() => {
          const found = room.logs.map(({ msg }) => msg);
          expect(found).toContainEqual(expect.stringMatching(pattern));
          return found.find((message) => pattern.test(message));
        }),
      async copies() {
        const names = (await readdir(dataDir)).filter((name) => name.startsWith('players.dat.copy-'));
        return Promise.all(names.map((name) => readFile(join(dataDir, name), 'utf8')));
      },
      async metric(name) {
        const all = await room.server.node.metrics.registry.metrics();
        return Number(all.split(`\nbaize_players_file_${name} `)[1]?.split('\n')[0]);
      },
      /** Seats a player and stops at their second turn, with chips in the pot. */
      async startHand(login) {
        const client = await room.connect(login);
        const table = await client.createTable({ game: 'highlow' });
        await table.sit();
        room.stackDeck(WINNING_DECK);
        await table.ready();
        await table.until(() => table.choices.length > 0);
        await table.move(betTen(table));
        return { client, table };
      },
    };
  }

  return { openClub, newFolder };
}
