import { createHash, randomUUID } from 'node:crypto';
import { constants, renameSync, statSync, type BigIntStats } from 'node:fs';
import { access, mkdir, open, readdir, readFile, realpath, rename, rm } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { readFileBytes } from '@baize/players-dat';
import { z } from 'zod';
import { attempt } from '../base/attempt.js';
import { type Position, positionSchema } from './position.js';

const recordHeading = z.object({
  format: z.literal(1),
  writeId: z.string(),
  epoch: z.string(),
  position: positionSchema.optional(),
});

/** The data in Redis that a write followed. */
export interface Source {
  epoch: string;
  /** Absent after a restore, and from the records of earlier releases. */
  position?: Position;
}

/** What Baize last wrote to the file, against which an edit is told and merged. */
export interface LastWrite extends Source {
  writeId: string;
  bytes: Buffer;
}

/** Changes whenever the file is saved or replaced; 'missing' when there is none. */
export type Stamp = string;
export const MISSING: Stamp = 'missing';

type Edit = (bytes: Buffer) => Promise<Buffer>;

function stampOf(stats: BigIntStats | undefined): Stamp {
  return stats ? `${stats.ino}:${stats.size}:${stats.mtimeNs}` : MISSING;
}

function statOf(path: string): BigIntStats | undefined {
  return statSync(path, { bigint: true, throwIfNoEntry: false });
}

function unlessMissing(error: NodeJS.ErrnoException): undefined {
  if (error.code !== 'ENOENT') throw error;
  return undefined;
}

/** Writes a new private file through to the disk. Run as root, it leaves the file to the server's user. */
async function writeDurably(path: string, chunks: Buffer[], owner: BigIntStats | undefined): Promise<Stamp> {
  await rm(path, { force: true });
  const file = await open(path, 'wx', 0o600);
  try {
    if (owner && process.getuid?.() === 0) await file.chown(Number(owner.uid), Number(owner.gid));
    const { bytesWritten } = await file.writev(chunks);
    // A disk that fills up midway shows as a short write; writing the rest brings out the error.
    if (bytesWritten < chunks.reduce((sum, chunk) => sum + chunk.length, 0)) {
      await file.appendFile(Buffer.concat(chunks).subarray(bytesWritten));
    }
    await file.sync();
    return stampOf(await file.stat({ bigint: true }));
  } finally {
    await file.close();
  }
}

async function syncFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

/**
 * The players file and the record of its last write, replaced as a pair:
 *
 * 1. write the draft of the file;  2. write the draft of the record;
 * 3. rename the file's draft into place;  4. rename the record's draft into place.
 *
 * After a crash the drafts that remain say exactly which steps happened, whatever was done to the file since.
 */
export class FileOnDisk {
  private readonly folder: string;
  private readonly draft: string;
  private readonly record: string;
  private readonly recordDraft: string;

  private constructor(readonly path: string) {
    this.folder = dirname(path);
    const hidden = join(this.folder, `.${basename(path)}`);
    this.draft = `${hidden}.draft`;
    this.record = `${hidden}.last-write`;
    this.recordDraft = `${hidden}.last-write.draft`;
  }

  /** Follows a symbolic link, which a rename would otherwise replace. */
  static async at(path: string): Promise<FileOnDisk> {
    return new FileOnDisk(await realpath(path).catch(() => resolve(path)));
  }

  stamp(): Stamp {
    return stampOf(statOf(this.path));
  }

  async makeFolder(): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
  }

  /** Whether the file is what was last written, from the data of this epoch. */
  async isAsWritten(epoch: string): Promise<boolean> {
    const record = await this.lastWrite();
    if (record?.epoch !== epoch || statOf(this.path)?.size !== BigInt(record.bytes.length)) return false;
    return record.bytes.equals(await readFile(this.path));
  }

  /** Only reads, so that a file in a read-only folder can be loaded. A damaged record counts as none. */
  async lastWrite(): Promise<LastWrite | undefined> {
    const content = await readFile(this.recordIsBehind() ? this.recordDraft : this.record).catch(
      unlessMissing,
    );
    if (!content) return undefined;
    const headingEnd = content.indexOf('\n');
    const heading = attempt(() => recordHeading.parse(JSON.parse(content.toString('utf8', 0, headingEnd))));
    return heading ? { ...heading, bytes: content.subarray(headingEnd + 1) } : undefined;
  }

  /** Gives the new stamp, or undefined, with nothing changed, if the file is no longer the one `expected`. */
  async replace(
    chunks: Buffer[],
    expected: Stamp,
    epoch: string,
    position?: Position,
  ): Promise<Stamp | undefined> {
    await this.makeFolder();
    // A rename would go through a file that its owner has made read-only.
    await access(this.path, constants.W_OK).catch(unlessMissing);
    await this.tidy();
    try {
      const owner = statOf(this.path) ?? statOf(this.folder);
      const stamp = await writeDurably(this.draft, chunks, owner);
      const heading = Buffer.from(
        `${JSON.stringify({ format: 1, writeId: randomUUID(), epoch, position })}\n`,
      );
      await writeDurably(this.recordDraft, [heading, ...chunks], owner);
      await syncFolder(this.folder);
      // Nothing is awaited between the last look and the rename, which leaves an editor's save no room.
      if (this.stamp() !== expected || stampOf(statOf(this.draft)) !== stamp) return undefined;
      renameSync(this.draft, this.path);
      return stamp;
    } finally {
      // Left undone, this is done before the next write, and `lastWrite` reads the right record meanwhile.
      await this.tidy().catch(() => undefined);
    }
  }

  /** Keeps the file beside itself as `clean` leaves it, once for any one content, and gives the copy's path. */
  async keepCopy(clean: Edit): Promise<string> {
    const bytes = await clean(await readFileBytes(this.path));
    const digest = createHash('sha256').update(bytes).digest('hex').slice(0, 12);
    const kept = (await this.copies()).find((path) => path.endsWith(digest));
    if (kept) return kept;
    const copy = `${this.path}.copy-${new Date().toISOString().replace(/[-:]|\.\d+/g, '')}-${digest}`;
    await this.writeCopy(copy, bytes);
    return copy;
  }

  async editCopies(edit: Edit): Promise<void> {
    for (const copy of await this.copies()) {
      const before = await readFile(copy);
      const after = await edit(before);
      if (!after.equals(before)) await this.writeCopy(copy, after);
    }
  }

  private async copies(): Promise<string[]> {
    const entries = (await readdir(this.folder, { withFileTypes: true }).catch(unlessMissing)) ?? [];
    return entries
      .filter((entry) => entry.isFile() && entry.name.startsWith(`${basename(this.path)}.copy-`))
      .map(({ name }) => join(this.folder, name));
  }

  private async writeCopy(copy: string, bytes: Buffer): Promise<void> {
    // A restore keeps a copy without holding the lock, so the server may be making one too.
    const draft = `${this.draft}-${randomUUID()}`;
    try {
      await writeDurably(draft, [bytes], statOf(this.path) ?? statOf(this.folder));
      await rename(draft, copy);
    } finally {
      await rm(draft, { force: true });
    }
  }

  private recordIsBehind(): boolean {
    return statOf(this.recordDraft) !== undefined && statOf(this.draft) === undefined;
  }

  /** Finishes a write that got past step 3, and undoes one that didn't. */
  private async tidy(): Promise<void> {
    if (this.recordIsBehind()) return rename(this.recordDraft, this.record);
    await rm(this.recordDraft, { force: true });
    await rm(this.draft, { force: true });
  }
}
