import type { PlayersDocument } from '@baize/players-dat';
import { readAccounts } from '../accounts/directory.js';
import type { Store } from '../redis/store.js';
import { hasRegisteredAccounts, type Progress, readEpoch, rowOf } from './account-rows.js';
import { ChangeFeed } from './change-feed.js';
import { cleanCopies, keepCopy } from './copies.js';
import { type FileOnDisk, MISSING, type Source, type Stamp } from './disk.js';
import type { WriterLock } from './lock.js';
import { hasReached, readPosition } from './position.js';
import { type LoginsByFate, reconcile, type Versions } from './reconcile.js';
import type { Reporter, Unkept } from './reporter.js';
import { readVersions } from './versions.js';

const RUNNING_EDIT_MEMORY_S = 30 * 24 * 60 * 60;

/** The file as it is to be, and how it is kept up with Redis. */
interface Following {
  document: PlayersDocument;
  /** The file that the document was read from or last written as. */
  stamp: Stamp;
  /** The document's revision that the file and its record hold, if any. */
  written: number | undefined;
  epoch: string;
  /** What the file on disk followed, if Baize wrote it. */
  source: Source | undefined;
  term: number;
  feed: ChangeFeed;
  logins: Map<string, string>;
}

const nothingUnkept = (): Unkept => ({ reasons: [], held: [], newer: [] });

/** Keeps a players file and Redis in step, one pass at a time. The caller holds the lock. */
export class PlayersSync {
  #state: Following | undefined;
  #distrusted = false;
  /** Whether a copy may hold a plain password, or the row of someone who has been erased. */
  #copiesInDoubt = true;
  /** What must be kept in a copy, and reported with its name, before the file is written. */
  #unkept = nothingUnkept();
  /** Such a file is not written over, since a copy of it might keep plain passwords. */
  #unreadable: Error | undefined;

  constructor(
    private readonly store: Store,
    private readonly disk: FileOnDisk,
    private readonly lock: WriterLock,
    private readonly reporter: Reporter,
  ) {}

  get rows(): number {
    return this.#state?.document.size ?? 0;
  }

  /** The stamp that the file has unless someone else has touched it. */
  get stamp(): Stamp | undefined {
    return this.#state?.stamp;
  }

  /** Has the next pass compare every account, as it must when Redis may have lost writes. */
  distrust(): void {
    this.#distrusted = true;
  }

  /**
   * Takes in any edit, catches up with Redis and writes. `wasStopped` says that no server can have written the
   * file since an edit to it was begun. Returns whether the file was written.
   */
  async pass(wasStopped: boolean, progress?: Progress): Promise<boolean> {
    const state = await this.#takeIn(wasStopped, progress);
    await state.feed.read(async (ids) => {
      const accounts = await readAccounts(this.store, ids);
      ids.forEach((id, index) => {
        const player = accounts[index];
        const known = state.logins.get(id);
        if (known !== undefined && known !== player?.account.login) {
          state.document.remove(known);
          state.logins.delete(id);
          this.#copiesInDoubt = true;
        }
        if (!player || player.account.guest) return;
        state.logins.set(id, player.account.login);
        state.document.put(rowOf(player));
      });
    });
    const wrote = await this.#write(state);
    if (this.#copiesInDoubt) await cleanCopies(this.store, this.disk);
    this.#copiesInDoubt = false;
    return wrote;
  }

  async #takeIn(wasStopped: boolean, progress?: Progress): Promise<Following> {
    const epoch = await readEpoch(this.store);
    const stamp = this.disk.stamp();
    const state = this.#state;
    if (!state || (stamp !== state.stamp && stamp !== MISSING))
      return this.#load(stamp, epoch, wasStopped, progress);
    if (stamp !== state.stamp) {
      this.reporter.gone();
      this.#unreadable = undefined;
      Object.assign(state, { stamp, written: undefined });
    }
    if (!this.#distrusted && epoch === state.epoch && this.lock.term === state.term) return state;
    const { document, written, source } = state;
    const versions = { document, base: document, mergeEdits: false };
    return this.#follow(versions, {
      stamp,
      epoch,
      source,
      written: epoch === state.epoch ? written : undefined,
    });
  }

  async #load(stamp: Stamp, epoch: string, wasStopped: boolean, progress?: Progress): Promise<Following> {
    const found = await readVersions(this.disk, stamp, !(await hasRegisteredAccounts(this.store)));
    this.#state = undefined;
    this.#unkept = nothingUnkept();
    this.#unreadable = found.state instanceof Error ? found.state : undefined;
    this.reporter.read(found);
    const mergeEdits =
      found.writeId !== undefined && (await this.#mayMerge(`${found.writeId}:${stamp}`, wasStopped));
    const settled = found.state === 'untouched' && found.source?.epoch === epoch;
    const place = { stamp, epoch, source: found.source, written: settled ? 0 : undefined };
    return this.#follow({ ...found, mergeEdits }, place, progress);
  }

  /** An edit seen under play is remembered, so that a restart before the next write doesn't make it trusted. */
  async #mayMerge(edit: string, wasStopped: boolean): Promise<boolean> {
    const key = `${this.store.options.prefix}players-file:running-edit:${edit}`;
    if (wasStopped) return (await this.store.read((redis) => redis.exists(key))) === 0;
    await this.store.run([['SET', key, '', 'EX', RUNNING_EDIT_MEMORY_S]]);
    return false;
  }

  async #follow(
    versions: Versions,
    place: Pick<Following, 'stamp' | 'epoch' | 'source' | 'written'>,
    progress?: Progress,
  ): Promise<Following> {
    const { term } = this.lock;
    this.#distrusted = false;
    try {
      const feed = await ChangeFeed.fromNow(this.store);
      const { fates, logins } = await reconcile(this.store, versions, progress);
      await this.#planCopy(fates, place);
      this.#copiesInDoubt ||= fates.dropped.length > 0;
      this.reporter.reconciled(fates);
      return (this.#state = { ...place, document: versions.document, term, feed, logins });
    } catch (error) {
      this.distrust();
      throw error;
    }
  }

  async #planCopy(
    { held, merged, missing, behind, dropped }: LoginsByFate,
    { epoch, source }: Pick<Following, 'epoch' | 'source'>,
  ): Promise<void> {
    const { reasons } = this.#unkept;
    this.#unkept.held = this.#unkept.held.concat(held);
    if (held.length + merged.length + missing.length > 0)
      reasons.push('it holds changes that Baize did not write');
    if (behind.length + dropped.length === 0) return;
    if (source?.epoch !== epoch) reasons.push('Redis now holds other data than it followed');
    else if (!source.position) reasons.push('it differs from Redis, and may be the newer');
    else if (!(await hasReached(this.store, source.position))) {
      reasons.push('Redis has gone back to older data than it holds');
      this.#unkept.newer = this.#unkept.newer.concat(behind);
    }
  }

  async #write(state: Following): Promise<boolean> {
    const { document, stamp } = state;
    const { revision } = document;
    // A room with nobody to write gets no file, and so still gets its demo accounts.
    if (revision === state.written || (stamp === MISSING && revision === 0 && document.size === 0))
      return false;
    if (this.#unreadable) throw this.#unreadable;
    const reasons = [...this.#unkept.reasons, ...document.formChanges];
    if (reasons.length > 0 && stamp !== MISSING) {
      this.reporter.copied(await keepCopy(this.store, this.disk), { ...this.#unkept, reasons });
    }
    this.#unkept = nothingUnkept();
    document.formChanges.clear();
    const source = { epoch: state.epoch, position: await readPosition(this.store) };
    // If the link broke meanwhile, the position may be of older data than the rows.
    if (!this.lock.held || this.#distrusted) return false;
    const next = await this.disk.replace(document.chunks(), stamp, source.epoch, source.position);
    if (next === undefined) return false;
    Object.assign(state, { stamp: next, written: revision, source });
    return true;
  }
}
