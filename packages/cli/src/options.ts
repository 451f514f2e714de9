import { DEFAULT_SETTINGS, parseRedisUrl } from '@baize/server';
import { nonEmpty, type Setting } from './setting.js';

function redisUrl(text: string): string {
  parseRedisUrl(text);
  return text;
}

/** The flags that say where a room's data is, for the server and the operator's commands alike. */
export const STORE_SETTINGS: Setting[] = [
  {
    flags: '--data-dir <folder>',
    help: 'folder for the private Redis and players.dat',
    shownDefault: DEFAULT_SETTINGS.dataDir,
    read: nonEmpty,
  },
  {
    flags: '--redis-url <url>',
    help: 'use this Redis instead of a private one',
    variables: ['BAIZE_REDIS_URL', 'REDIS_URL'],
    read: redisUrl,
  },
  {
    flags: '--redis-prefix <text>',
    help: 'start of every Redis key',
    shownDefault: DEFAULT_SETTINGS.redisPrefix,
    read: nonEmpty,
  },
];

export const PLAYERS_FILE: Setting = {
  flags: '--players-file <file>',
  help: 'the file that the server keeps current',
  shownDefault: 'players.dat in the data folder',
  read: nonEmpty,
};
