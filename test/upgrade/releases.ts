import { readdirSync, readFileSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const FIXTURES = fileURLToPath(new URL('releases/', import.meta.url));

/** The most that the limits allow, so that nothing in a fixture expires for ten years. */
const TEN_YEARS_MS = 10 * 365 * 24 * 60 * 60 * 1000;
export const KEEP_EVERYTHING = Object.fromEntries(
  ['sessionMs', 'guestMs', 'handRecordMs', 'ledgerEntryMs'].map((name) => [name, TEN_YEARS_MS]),
);

export const releaseNames = () => readdirSync(FIXTURES);

export async function tempFolder() {
  const path = await mkdtemp(join(tmpdir(), 'baize-upgrade-'));
  return { path, stop: () => rm(path, { recursive: true, force: true, maxRetries: 5 }) };
}

/** What make-fixtures.ts kept of a release. */
export function fixturesOf(name) {
  const pathOf = (file) => join(FIXTURES, name, file);
  const read = (file) => readFileSync(pathOf(file), 'utf8');
  return {
    pathOf,
    read,
    room: JSON.parse(read('room.json')),
    /** The release's own `baize/client` and `baize/rules`. */
    library: () => import(pathOf('library.js')),
    /** The words of a call that it made to Redis, of the script whose source has this text. */
    scriptCall: (text) => JSON.parse(read('script-calls.json')).find(([, source]) => source.includes(text)),
    async copyDataFolder() {
      const folder = await tempFolder();
      await cp(pathOf('data'), folder.path, { recursive: true });
      return folder;
    },
  };
}
