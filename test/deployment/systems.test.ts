import * as fs from 'node:fs';
import { Server } from 'node:net';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { startPrivateRedis } from '@baize/private-redis';
import { jest } from '@jest/globals';
import { isHiddenByWsl } from '../../packages/cli/src/serve/lan.js';
import { root, shell } from './machine.js';

let folder;
const { PATH } = process.env;
beforeEach(() => (folder = fs.mkdtempSync(join(tmpdir(), 'baize-'))));
afterEach(() => {
  process.env.PATH = PATH;
  jest.restoreAllMocks();
  fs.rmSync(folder, { recursive: true, force: true });
});

test('Git for Windows checks scripts out with line feeds', async () => {
  const files = ['.gitattributes', 'docker/start-redis.sh', 'packages/server/src/redis/scripts/beat.lua'];
  for (const file of files) fs.cpSync(join(root, file), join(folder, file));
  const git = (...args) => shell(folder, ['git', '-c', 'core.autocrlf=true', ...args]);
  await git('init');
  await git('add', '.');
  await git('checkout-index', '--all', '--prefix=clone/');
  expect(files.filter((file) => fs.readFileSync(join(folder, 'clone', file)).includes('\r'))).toEqual([]);
});

test('a data folder on a drive without sockets is refused with what to do', async () => {
  jest.spyOn(Server.prototype, 'listen').mockImplementation(function () {
    process.nextTick(() =>
      this.emit('error', Object.assign(new Error('listen ENOTSUP'), { code: 'ENOTSUP' })),
    );
    return this;
  });
  await expect(startPrivateRedis({ dataDir: folder, say() {}, warn() {} })).rejects.toThrow(
    /Windows drive under WSL.*--data-dir/,
  );
});

test.each([
  ['6.6.87.2-microsoft-standard-WSL2', 'echo nat', true],
  ['5.10.16.3-microsoft-standard-WSL2', 'exit 1', true],
  ['6.6.87.2-microsoft-standard-WSL2', 'echo mirrored', false],
  ['4.4.0-19041-Microsoft', 'exit 1', false],
  ['6.1.0-18-amd64', 'exit 1', false],
])('under %s, where wslinfo does "%s", phones are cut off: %s', async (kernel, script, isHidden) => {
  fs.writeFileSync(join(folder, 'wslinfo'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  process.env.PATH = folder + delimiter + PATH;
  expect(await isHiddenByWsl(kernel)).toBe(isHidden);
});
