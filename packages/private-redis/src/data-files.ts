import { existsSync } from 'node:fs';
import { readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { RedisFolder } from './folder.js';

export const AOF_FOLDER = 'appendonlydir';

const MANIFEST = 'appendonly.aof.manifest';
const DATA_FILE = /\.(\d+)\.(base|incr)\.(aof|rdb)$/;
const MARKER_TEXT = `The folder "redis" beside this file holds this room's data. While this file is here, Baize won't start without it.\n`;

export const fileTime = (): string => new Date().toISOString().replace(/[-:.]/g, '');

/** Outside Redis's folder, so that it tells a room whose files have gone from a new one. */
export const markerOf = ({ path }: RedisFolder): string => `${path}.marker`;

export async function putMarker(folder: RedisFolder): Promise<void> {
  if (!existsSync(markerOf(folder))) await writeFile(markerOf(folder), MARKER_TEXT, { mode: 0o600 });
}

const unlessMissing =
  <Value>(value: Value) =>
  (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ENOENT') throw error;
    return value;
  };

export interface DataFiles {
  /** In the files that Redis would load. */
  bytes: number;
  /** Why loading them would not give all the data. Redis itself takes a missing manifest for a new start. */
  fault: string | undefined;
}

export async function inspectFiles(folder: RedisFolder): Promise<DataFiles> {
  const path = join(folder.path, AOF_FOLDER);
  const manifest = await readFile(join(path, MANIFEST), 'utf8').catch(unlessMissing(''));
  // Type h is a file that a rewrite has replaced.
  const listed = [...manifest.matchAll(/^file (\S+) .*type [bi]/gm)].map(([, name = '']) => name);
  const sizes = new Map<string, number>();
  for (const name of await readdir(path).catch(unlessMissing([]))) {
    const stats = DATA_FILE.test(name) ? await stat(join(path, name)).catch(unlessMissing(null)) : null;
    if (stats) sizes.set(name, stats.size);
  }
  const numberOf = (name: string) => Number(DATA_FILE.exec(name)?.[1]);
  const ofKind = (kind: string) => (name: string) => name.includes(`.${kind}.`);
  const base = listed.find(ofKind('base'));
  const lastNumber = Math.max(0, ...listed.filter(ofKind('incr')).map(numberOf));
  const isNeeded = (name: string) => (ofKind('base')(name) ? !base : numberOf(name) > lastNumber);

  const missing = listed.find((name) => !sizes.has(name));
  const [unlisted] = [...sizes].find(([name, size]) => size > 0 && isNeeded(name)) ?? [];
  // Only a new Redis's first base is empty.
  const emptied = base && numberOf(base) > 1 && sizes.get(base) === 0 ? base : undefined;
  return {
    bytes: listed.reduce((sum, name) => sum + (sizes.get(name) ?? 0), 0),
    fault:
      (missing && `${missing} is missing`) ??
      (unlisted && (manifest ? `${MANIFEST} leaves out ${unlisted}` : `${MANIFEST} is missing or empty`)) ??
      (emptied && `${emptied} is empty`),
  };
}

/** For a server that stops before its files have been looked at. */
export async function markIfUsed(folder: RedisFolder): Promise<void> {
  await inspectFiles(folder)
    .then(({ bytes }) => (bytes > 0 ? putMarker(folder) : undefined))
    .catch(() => undefined);
}

export const waysOut = (folder: RedisFolder): string =>
  `Put a sound copy in their place; or move ${folder.path} away, and then run "baize restore --force BACKUP", ` +
  `or delete ${markerOf(folder)} to start again with only the accounts in the players file.`;

/** Rejects if Redis would start without data that it once had. */
export async function requireWholeFiles(folder: RedisFolder, mayBeGone: boolean): Promise<void> {
  const { bytes, fault } = await inspectFiles(folder);
  const isGone = bytes === 0 && !mayBeGone && existsSync(markerOf(folder));
  if (!fault && !isGone) return;
  throw new Error(
    `The private Redis's files in ${folder.path} are ${fault ? `incomplete: ${fault}` : 'gone'}. ` +
      `Nothing was changed. ${waysOut(folder)}`,
  );
}
