import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { baize } from '../players/club.js';
import { startRoom } from '../support/room.js';
import { tempFolder } from '../upgrade/releases.js';

const READ = {
  none: () => null,
  string: (redis, key) => redis.get(key),
  hash: (redis, key) => redis.hgetall(key),
  zset: (redis, key) => redis.zrange(key, 0, -1, 'WITHSCORES'),
  set: (redis, key) => redis.smembers(key),
  list: (redis, key) => redis.lrange(key, 0, -1),
  stream: (redis, key) => redis.xrange(key, '-', '+'),
};

/** What each key holds. With `lasting`, only those that don't expire. */
export async function contentsOf(redis, { lasting = false } = {}) {
  const contents = {};
  for (const key of await redis.keys('*'))
    if (!lasting || (await redis.pttl(key)) === -1)
      contents[key] = await READ[await redis.type(key)](redis, key);
  return contents;
}

/** A backup's heading, with its players file as text, and its pages. */
export async function readBackup(path) {
  const lines = gunzipSync(await readFile(path)).toString();
  const [heading, ...pages] = lines.trim().split('\n').map(JSON.parse);
  return { ...heading, playersFile: Buffer.from(heading.playersFile ?? '', 'base64').toString(), pages };
}

/** The text of every file in a data folder, by its path there. */
export async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const paths = entries
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => join(parentPath, name));
  // A draft may go while the folder is read.
  const texts = await Promise.all(paths.map((path) => readFile(path, 'utf8').catch(() => '')));
  return Object.fromEntries(paths.map((path, index) => [path.slice(folder.length + 1), texts[index]]));
}

/** A room on a private Redis, as `npm start` gives. */
export async function privateRoom(keep, limits = {}) {
  const { path } = await keep(tempFolder());
  const room = await keep(startRoom({ redis: {}, settings: { dataDir: path, redisUrl: null }, limits }));
  return { room, path, run: (...args) => baize(...args, '--data-dir', path) };
}
