import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './machine.js';

const manifest = (folder) => JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));

test('the package depends on just what its workspaces need at run time, at the same versions', () => {
  // The page is left out: its libraries are in its bundle.
  const needed = readdirSync(join(root, 'packages'))
    .filter((name) => name !== 'web')
    .flatMap((name) => Object.entries(manifest(`packages/${name}`).dependencies))
    .filter(([name]) => !name.startsWith('@baize/'));
  const asSet = (entries) => new Set(entries.map((entry) => entry.join(' ')));
  expect(asSet(Object.entries(manifest('.').dependencies))).toEqual(asSet(needed));
});

test('the lockfile names no download address', () => {
  expect(readFileSync(join(root, 'package-lock.json'), 'utf8')).not.toMatch(/"resolved": "https?:/);
});
