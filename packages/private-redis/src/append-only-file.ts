import { readFile, readdir, rm, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Say } from '@baize/programs';
import { AOF_FOLDER, fileTime } from './data-files.js';

const CHANGES_FILE = /\.(\d+)\.incr\.aof$/;
/** The end of one record and the start of the next. No value that Baize stores holds a line break. */
const BETWEEN_RECORDS = /\r\n\*\d+\r\n\$/;
const MAX_SEARCH_BYTES = 64 * 1024 * 1024;
const STAR = 0x2a;
const DOLLAR = 0x24;
const ZERO = 0x30;
const CARRIAGE_RETURN = 0x0d;

/**
 * Cuts off a last commit that a crash left half-written, having kept a copy of the file. That commit was
 * never acknowledged. Redis's own `aof-load-truncated` is not enough: cut in the middle of a command, a
 * transaction keeps its MULTI in the file, and a later restart then applies half of it or loses what
 * followed. Nor does it accept the zeros that a power cut can leave. Returns false, and changes nothing, if the
 * file is damaged.
 */
export async function dropTornTail(redisFolder: string, warn: Say): Promise<boolean> {
  const folder = join(redisFolder, AOF_FOLDER);
  const sequence = (name: string) => Number(CHANGES_FILE.exec(name)?.[1] ?? 0);
  const names = (await readdir(folder).catch(() => [])).filter((name) => sequence(name) > 0);
  const newest = names.sort((a, b) => sequence(b) - sequence(a))[0];
  if (!newest) return true;

  const bytes = await readFile(join(folder, newest));
  // A whole record ends in a line feed, so trailing zeros are never part of one.
  const end = endOfLastCommit(bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1));
  if (end === undefined || end === bytes.length) return end !== undefined;
  const copy = join(redisFolder, `${newest}.copy-${fileTime()}`);
  await writeFile(copy, bytes, { mode: 0o600, flush: true }).catch(async (error: Error) => {
    await rm(copy, { force: true });
    throw new Error(
      `The private Redis's last record is half-written, and no copy could be kept before cutting it off (${error.message}).`,
    );
  });
  await truncate(join(folder, newest), end);
  warn(
    `Dropped a half-written last record (${bytes.length - end} bytes) from the private Redis. The file as it was is kept as ${copy}`,
  );
  return true;
}

/** Undefined if the file is damaged rather than cut short: dropping that is for a person to decide. */
function endOfLastCommit(bytes: Buffer): number | undefined {
  let at = 0;
  let commitEnd = 0;
  let inTransaction = false;

  /** Reads a line such as `*3` or `$12`. Gives -1 if something else is there, or the file ends first. */
  function readCount(marker: number): number {
    if (bytes[at] !== marker) return -1;
    let count = 0;
    for (let byte = bytes[++at]; byte !== CARRIAGE_RETURN; byte = bytes[++at]) {
      if (byte === undefined || byte < ZERO || byte > ZERO + 9) return -1;
      count = count * 10 + byte - ZERO;
    }
    at += 2;
    return count;
  }

  while (at < bytes.length) {
    const words = readCount(STAR);
    let length = words < 0 ? -1 : 0;
    for (let word = 0; word < words && length >= 0; word++) {
      length = readCount(DOLLAR);
      if (length < 0) break;
      const start = at;
      at += length + 2;
      // A length that has been enlarged runs on over whole records.
      if (
        at > bytes.length
          ? BETWEEN_RECORDS.test(bytes.toString('latin1', start, start + MAX_SEARCH_BYTES))
          : bytes[at - 2] !== CARRIAGE_RETURN
      )
        return undefined;
    }
    if (length < 0 || at > bytes.length) return at >= bytes.length ? commitEnd : undefined;

    const lone = words === 1 ? bytes.toString('latin1', at - 2 - length, at - 2).toUpperCase() : '';
    if (lone === 'MULTI' || lone === 'EXEC') inTransaction = lone === 'MULTI';
    if (!inTransaction) commitEnd = at;
  }
  return commitEnd;
}
