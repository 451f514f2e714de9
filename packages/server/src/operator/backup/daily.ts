// A room on the private Redis backs itself up once on each day that finds it changed.
import { mkdir, readdir, rm, stat } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import type { HealthCheck } from '@baize/protocol';
import { localDay } from '../../base/local-day.js';
import type { Log } from '../../base/log.js';
import { repeat } from '../../base/periodic.js';
import type { Settings } from '../../base/settings.js';
import { FileOnDisk } from '../../players-file/disk.js';
import { playersFileOf } from '../../players-file/job.js';
import type { Store } from '../../redis/store.js';
import { readHeading } from './backup-file.js';
import { backUp } from './backup.js';
import { readFingerprint } from './fingerprint.js';

const FIRST_LOOK_MS = 1000;
const LOOK_EVERY_MS = 60_000;
/** A failed attempt may have copied all the data, so the next is a while off. */
const RETRY_MS = 10 * 60_000;
const KEPT_FOR_MS = 7 * 24 * 60 * 60 * 1000;
const DAILY = /^daily-(\d{4}-\d\d-\d\d)\.backup$/;
const LEFT_BY_CRASH = /^daily-.*\.draft$/;

type Files = Pick<Settings, 'dataDir' | 'playersFile'>;

const folderOf = ({ dataDir }: Files) => resolve(dataDir, 'backups');
const nameOf = (day: string) => `daily-${day}.backup`;

async function namesIn(folder: string): Promise<string[]> {
  return readdir(folder).catch((error: NodeJS.ErrnoException) => {
    if (error.code === 'ENOENT' || error.code === 'ENOTDIR') return [];
    throw error;
  });
}

/** The days that have a backup, the latest first. */
const daysIn = (names: string[]) =>
  names
    .flatMap((name) => DAILY.exec(name)?.[1] ?? [])
    .sort()
    .reverse();

/** Takes today's backup if it is due, and gives its path if so. Then deletes those that are too old. */
export async function backUpDaily(
  store: Store,
  files: Files,
  { now = new Date(), signal }: { now?: Date; signal?: AbortSignal } = {},
): Promise<string | null> {
  const folder = folderOf(files);
  const names = await namesIn(folder);
  for (const name of names.filter((each) => LEFT_BY_CRASH.test(each))) await rm(join(folder, name));
  const today = localDay(now);
  // A backup that is dated ahead was taken while the clock was wrong, and is not the newest.
  const days = daysIn(names).filter((day) => day <= today);
  let path: string | null = null;
  if (days[0] !== today) {
    const newest = days[0] ? await readHeading(join(folder, nameOf(days[0]))).catch(() => null) : null;
    const fingerprint = await readFingerprint(store);
    if (fingerprint !== null && fingerprint !== newest?.fingerprint) {
      await mkdir(folder, { recursive: true, mode: 0o700 });
      const disk = await FileOnDisk.at(playersFileOf(files));
      path = join(folder, nameOf(today));
      await backUp({ store, disk, progress: () => () => undefined }, path, { fingerprint, signal });
      days.unshift(today);
    }
  }
  const oldestKept = localDay(new Date(now.getTime() - KEPT_FOR_MS));
  for (const day of days.slice(1)) if (day < oldestKept) await rm(join(folder, nameOf(day)));
  return path;
}

/** Returns what stops it. A backup that is under way is then given up. */
export function startDailyBackups(store: Store, files: Files, log: Log): () => Promise<void> {
  const stopping = new AbortController();
  let pauseMs = FIRST_LOOK_MS;
  let hasFailed = true;
  let looking = Promise.resolve();
  async function look(): Promise<void> {
    const key = store.keys.backupTrouble;
    try {
      const path = await backUpDaily(store, files, { signal: stopping.signal });
      if (path) log.info(`Backed the room up to ${path}.`);
      if (hasFailed) await store.run([['DEL', key]]);
      [hasFailed, pauseMs] = [false, LOOK_EVERY_MS];
    } catch (error) {
      if (stopping.signal.aborted) return;
      const { message } = error as Error;
      log.error(`Could not take the daily backup in ${folderOf(files)}: ${message}`);
      [hasFailed, pauseMs] = [true, RETRY_MS];
      await store.run([['SET', key, message]]).catch(() => undefined);
    }
  }
  const stop = repeat(
    () => pauseMs,
    () => (looking = look()),
    () => undefined,
  );
  return () => {
    stop();
    stopping.abort();
    return looking;
  };
}

/** What the staff console says of the backups. Null for an outside Redis, which its operator backs up. */
export async function checkBackups(
  store: Store,
  settings: Files & Pick<Settings, 'redisUrl'>,
): Promise<Omit<HealthCheck, 'name'> | null> {
  if (settings.redisUrl !== null) return null;
  const folder = folderOf(settings);
  const [day] = daysIn(await namesIn(folder).catch(() => []));
  const path = day && join(folder, nameOf(day));
  const at = path ? (await stat(path)).mtime.toISOString() : undefined;
  const latest = at ? `The latest backup is from ${at}.` : 'There is no backup yet.';
  const details = path ? [path] : [];
  const trouble = await store.read((redis, keys) => redis.get(keys.backupTrouble));
  if (trouble !== null) {
    const text = `The daily backup could not be taken. ${latest} Show this to whoever installed Baize.`;
    return { state: 'bad', text, at, details: [trouble, ...details] };
  }
  const text = `${latest} One is taken on each day that finds the room changed.`;
  return { state: path ? 'good' : 'checking', text, at, details };
}
