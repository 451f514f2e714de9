import { DEFAULT_SETTINGS, parseRedisUrl, type StoreSettings } from '@baize/server';
import type { Command } from 'commander';
import { addSetting, nonEmpty } from './setting.js';

function redisUrl(text: string): string {
  parseRedisUrl(text);
  return text;
}

/** The flags that say where a room's data is, for the server and the operator's commands alike. */
export function addStoreOptions(command: Command): Command {
  const { dataDir, redisPrefix } = DEFAULT_SETTINGS;
  addSetting(
    command,
    { flags: '--data-dir <folder>', help: 'folder for the private Redis and players.dat', read: nonEmpty },
    dataDir,
  );
  addSetting(command, {
    flags: '--redis-url <url>',
    help: 'use this Redis instead of a private one',
    variables: ['BAIZE_REDIS_URL', 'REDIS_URL'],
    read: redisUrl,
  });
  addSetting(
    command,
    { flags: '--redis-prefix <text>', help: 'start of every Redis key', read: nonEmpty },
    redisPrefix,
  );
  return command;
}

export const storeSettings = (given: Partial<StoreSettings>): StoreSettings => ({
  dataDir: given.dataDir ?? DEFAULT_SETTINGS.dataDir,
  redisUrl: given.redisUrl ?? null,
  redisPrefix: given.redisPrefix ?? DEFAULT_SETTINGS.redisPrefix,
});
