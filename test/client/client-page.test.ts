import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir, mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import * as client from '@baize/client';
import { Contest } from '../../packages/client/src/contest.js';
import { Table } from '../../packages/client/src/table.js';
import * as rules from '../../packages/rules/src/public.js';
import { startRoom } from '../support/room.js';

const ROOT = fileURLToPath(new URL('../../', import.meta.url));
const page = readFileSync(join(ROOT, 'docs/client.md'), 'utf8');

test('the page’s bot, run as it stands against the built package, plays five verified hands', async () => {
  if (!existsSync(join(ROOT, 'dist/client')))
    throw new Error('This test needs the built package: run `npm run build`.');
  const bot = /```js\n([^]*?)```/.exec(page)[1];
  const project = await mkdtemp(join(tmpdir(), 'baize-bot-'));
  const room = await startRoom();
  try {
    await mkdir(join(project, 'node_modules'));
    await symlink(ROOT, join(project, 'node_modules/baize'));
    await writeFile(join(project, 'bot.mjs'), bot);
    const { login, password } = await room.addPlayer('robot');
    const { stdout } = await promisify(execFile)(process.execPath, ['bot.mjs', room.url, login, password], {
      cwd: project,
      timeout: 40_000,
    });

    expect(stdout.replace(/\d+ chips/g, 'N chips')).toBe(
      [1, 2, 3, 4, 5].map((number) => `Hand ${number}: verified, N chips\n`).join(''),
    );
    expect(stdout).toContain(`Hand 5: verified, ${await room.chipsOf(login)} chips`);
    expect(bot.trim().split('\n').length).toBeLessThanOrEqual(20);
  } finally {
    await room.stop();
    await rm(project, { recursive: true });
  }
});

test('all that is public is on the page, and the client exports no more than it must keep', () => {
  expect(Object.keys(client).sort()).toEqual(['BaizeError', 'Room', 'connect', 'request']);
  const members = [client.Room, Table, Contest].flatMap(({ prototype }) =>
    Object.getOwnPropertyNames(prototype),
  );
  const names = [...Object.keys(client), ...Object.keys(rules), ...members].filter(
    (name) => name !== 'constructor',
  );
  expect(names.filter((name) => !new RegExp(`\`${name}[\`(]`).test(page))).toEqual([]);
});
