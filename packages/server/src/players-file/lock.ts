import { readlinkSync, statSync } from 'node:fs';
import { hostname } from 'node:os';
import { basename, dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { attempt } from '../base/attempt.js';
import { randomId } from '../base/ids.js';
import { loadScript } from '../redis/script.js';
import type { Store } from '../redis/store.js';

const CLAIM_LOCK = loadScript('claim-lock');
const LIFE_MS = 3000;
const RENEW_EVERY_MS = 500;

/** Where a process id means what it means here. Containers may share a host name, but not this. */
const processSpace = () => hostname() + (attempt(() => readlinkSync('/proc/self/ns/pid')) ?? '');

function hasEnded(holder: string): boolean {
  const [, pid, space] = /^\w+ (\d+) (.*)$/.exec(holder) ?? [];
  if (space !== processSpace()) return false;
  try {
    process.kill(Number(pid), 0);
    return false;
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'ESRCH';
  }
}

/**
 * Makes one process at a time the writer of a players file. It expires, so a dead writer is replaced.
 *
 * Lock libraries (redlock, redis-semaphore) don't say who holds a lock or for how long, and that is how a server tells
 * a dead writer from a live one, and so whether an edit was made while the room was stopped. They would also write
 * past the check of the data's format.
 */
export class WriterLock {
  /** Goes up each time the lock is taken afresh, when someone else may have written meanwhile. */
  term = 0;
  readonly #name = `${randomId(8)} ${process.pid} ${processSpace()}`;
  readonly #key: string;
  #heldUntil = 0;
  #leftMs = 0;
  #renewal: NodeJS.Timeout | undefined;

  constructor(
    private readonly store: Store,
    path: string,
  ) {
    // A folder's inode is the same wherever it is mounted, unlike its path.
    const folder = statSync(dirname(path), { bigint: true, throwIfNoEntry: false })?.ino ?? '';
    this.#key = `${store.options.prefix}players-file:lock:${folder}:${basename(path)}`;
    // A Redis that restarts has forgotten the lock.
    store.onDisconnect(() => (this.#heldUntil = 0));
  }

  get held(): boolean {
    return performance.now() < this.#heldUntil;
  }

  /** Takes the lock if it is free, and keeps renewing it until released or lost. */
  async take(deadHolder = ''): Promise<boolean> {
    const askedAt = performance.now();
    const [holder, leftMs] = await this.#claim(deadHolder, LIFE_MS);
    this.#leftMs = leftMs;
    if (![this.#name, deadHolder, ''].includes(holder)) {
      this.#forget();
      return hasEnded(holder) && this.take(holder);
    }
    if (holder !== this.#name) this.term++;
    this.#heldUntil = askedAt + LIFE_MS;
    // A failed renewal needs no handling: `held` runs out by itself.
    this.#renewal ??= setInterval(() => void this.take().catch(() => undefined), RENEW_EVERY_MS).unref();
    return true;
  }

  /** Waits out a holder that has died elsewhere, and gives up once the holder is seen to be alive. */
  async takeUnlessRenewed(): Promise<boolean> {
    for (let leftMs = Infinity; !(await this.take()); leftMs = this.#leftMs) {
      if (this.#leftMs > leftMs || this.#leftMs < 0) return false;
      await sleep(100);
    }
    return true;
  }

  async release(): Promise<void> {
    this.#forget();
    await this.#claim('', 0).catch(() => undefined);
    // A renewal that was under way has been answered by now.
    this.#forget();
  }

  #forget(): void {
    clearInterval(this.#renewal);
    this.#renewal = undefined;
    this.#heldUntil = 0;
  }

  #claim(deadHolder: string, lifeMs: number) {
    return this.store.run<[string, number]>(CLAIM_LOCK, [this.#key, this.#name, deadHolder, lifeMs]);
  }
}
