import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { UnreadableFile } from '@baize/players-dat';
import { attempt } from '../base/attempt.js';
import type { Metrics } from '../base/metrics.js';
import type { Log } from '../base/log.js';
import { isPublic, type Settings } from '../base/settings.js';
import { StoreError } from '../base/failures.js';
import type { Store } from '../redis/store.js';
import { hasRegisteredAccounts } from './account-rows.js';
import { createDemoAccounts, openDemoLogins } from './demo-accounts.js';
import { FileOnDisk, MISSING, type Stamp } from './disk.js';
import { WriterLock } from './lock.js';
import { Reporter } from './reporter.js';
import { PlayersSync } from './sync.js';

const PAUSE_MS = 200;
/** A write costs the whole file and three syncs, so a longer pause follows it. */
const PAUSE_AFTER_WRITE_MS = 400;
/** Past this many rows that pause grows with the file, which bounds the bytes written a second. */
const ROWS_PER_PAUSE = 50_000;
const REMIND_EVERY_MS = 60_000;

export const playersFileOf = ({ dataDir, playersFile }: Pick<Settings, 'dataDir' | 'playersFile'>): string =>
  playersFile ?? join(dataDir, 'players.dat');

export interface JobParts {
  store: Store;
  settings: Settings;
  metrics: Metrics;
  /** Plain sentences for whoever is starting the server. */
  say: (line: string) => void;
  log: Log;
}

/** Loads the players file, then keeps it in step until stopped. No trouble with the file reaches the caller. */
export async function startPlayersJob({ store, settings, metrics, say, log }: JobParts) {
  const disk = await FileOnDisk.at(playersFileOf(settings));
  // The first write fails for the same reason, and reports it.
  await disk.makeFolder().catch(() => undefined);
  const lock = new WriterLock(store, disk.path);
  let trouble: { since: number; toldAt: number; message: string } | undefined;
  const state = metrics.playersFile;
  metrics.gauge('players_file_writer', '1 on the node that writes the players file', () =>
    Number(state.isWriter),
  );
  metrics.gauge(
    'players_file_behind_seconds',
    'For how long writing the players file has failed',
    () => state.behindSeconds,
  );
  metrics.gauge('players_file_problems', 'Rows and cells that could not be read', () => state.problems);
  const reporter = new Reporter(disk.path, settings, (level, message) => log[level](message), metrics);
  const sync = new PlayersSync(store, disk, lock, reporter);
  store.onDisconnect(() => sync.distrust());

  let wasStopped = await lock.takeUnlessRenewed();
  let lastSeen: Stamp | undefined;
  let refused: { stamp: Stamp; error: UnreadableFile } | undefined;

  function failed(error: unknown): void {
    metrics.fileFailures.inc();
    const now = performance.now();
    const message =
      error instanceof UnreadableFile
        ? `${disk.path}, line ${error.line}: ${error.message} It is left as it is, and no results are written to it.`
        : `Cannot keep ${disk.path} up to date: ${(error as Error).message}. It will catch up when that is over.`;
    if (trouble?.message === message && now - trouble.toldAt < REMIND_EVERY_MS) return;
    trouble = { since: trouble?.since ?? now, toldAt: now, message };
    // Redis being away is reported as an error elsewhere; here it is only a consequence.
    log[error instanceof StoreError ? 'warn' : 'error'](message);
  }

  /** Returns whether the file was written. */
  async function step(patient: boolean): Promise<boolean> {
    try {
      state.isWriter = lock.held || (await lock.take());
      if (!state.isWriter) {
        [wasStopped, trouble] = [false, undefined];
        return false;
      }
      const [before, stamp] = [lastSeen, disk.stamp()];
      lastSeen = stamp;
      // An editor may be halfway through saving, so a change is read once it has stood still.
      if (patient && stamp !== sync.stamp && stamp !== before) return false;
      if (refused?.stamp === stamp) throw refused.error;
      const wrote = await sync.pass(wasStopped).finally(() => (wasStopped &&= sync.stamp === undefined));
      if (wrote) metrics.fileWrites.inc();
      if (trouble) log.info(`${disk.path} is up to date again.`);
      trouble = undefined;
      return wrote;
    } catch (error) {
      if (error instanceof UnreadableFile && lastSeen) refused = { stamp: lastSeen, error };
      failed(error);
      return false;
    } finally {
      state.behindSeconds = trouble ? (performance.now() - trouble.since) / 1000 : 0;
    }
  }

  const local = !isPublic(settings);
  if (
    local &&
    wasStopped &&
    attempt(() => disk.stamp()) === MISSING &&
    !(await hasRegisteredAccounts(store))
  ) {
    await createDemoAccounts(store);
    say(
      'There is no players file, so Baize made the demo accounts p1, p2, p3 and p4. Each password is the login.',
    );
  }
  await step(false);
  const open = local ? [] : await openDemoLogins(store);
  if (open.length > 0) {
    const remedy = 'Use "baize players reset-password" or "baize players remove".';
    log.warn(
      `Others can reach this server, so the demo password no longer works for ${open.join(', ')}. ${remedy}`,
    );
  }

  const stopping = new AbortController();
  const running = (async () => {
    for (let wrote = false; ; wrote = await step(true)) {
      const pauseMs =
        wrote || trouble ? PAUSE_AFTER_WRITE_MS * Math.max(1, sync.rows / ROWS_PER_PAUSE) : PAUSE_MS;
      await sleep(pauseMs, undefined, { signal: stopping.signal }).catch(() => undefined);
      if (stopping.signal.aborted) return;
    }
  })();

  return {
    /** Writes what is still unwritten, and lets another node take over. */
    async stop(): Promise<void> {
      stopping.abort();
      await running;
      if (lock.held) await step(false);
      await lock.release();
    },
  };
}
