import { readFile, readdir, truncate } from 'node:fs/promises';
import { join } from 'node:path';

export const AOF_FOLDER = 'appendonlydir';

const CHANGES_FILE = /\.(\d+)\.incr\.aof$/;
const STAR = 0x2a;
const DOLLAR = 0x24;
const ZERO = 0x30;
const CARRIAGE_RETURN = 0x0d;

/**
 * Cuts off a last commit that a crash left half-written, and gives the number of bytes dropped. It was
 * never acknowledged. Redis's own `aof-load-truncated` is not enough: cut in the middle of a command, a
 * transaction keeps its MULTI in the file, and a later restart then applies half of it or loses what
 * followed. Nor does it accept the zeros that a power cut can leave.
 */
export async function dropTornTail(redisFolder: string): Promise<number> {
  const folder = join(redisFolder, AOF_FOLDER);
  const sequence = (name: string) => Number(CHANGES_FILE.exec(name)?.[1] ?? 0);
  const names = (await readdir(folder).catch(() => [])).filter((name) => sequence(name) > 0);
  const newest = names.sort((a, b) => sequence(b) - sequence(a))[0];
  if (!newest) return 0;

  const bytes = await readFile(join(folder, newest));
  // A whole record ends in a line feed, so trailing zeros are never part of one.
  const end = endOfLastCommit(bytes.subarray(0, bytes.findLastIndex((byte) => byte !== 0) + 1));
  if (end === undefined || end === bytes.length) return 0;
  await truncate(join(folder, newest), end);
  return bytes.length - end;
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
      if (length >= 0) at += length + 2;
    }
    if (length < 0 || at > bytes.length) return at >= bytes.length ? commitEnd : undefined;

    const lone = words === 1 ? bytes.toString('latin1', at - 2 - length, at - 2).toUpperCase() : '';
    if (lone === 'MULTI' || lone === 'EXEC') inTransaction = lone === 'MULTI';
    if (!inTransaction) commitEnd = at;
  }
  return commitEnd;
}
