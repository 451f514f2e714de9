import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';

export const AOF_FOLDER = 'appendonlydir';
const CHUNK_BYTES = 64 * 1024;

/**
 * Redis drops a last record that was cut short, but refuses one that ends in zeros, which is what a power
 * cut can leave on some file systems. A whole record ends in a line feed, so the zeros are never data.
 */
export async function trimZeroTails(redisFolder: string): Promise<void> {
  const folder = join(redisFolder, AOF_FOLDER);
  for (const name of await readdir(folder).catch(() => [])) {
    if (name.endsWith('.incr.aof')) await trimZeroTail(join(folder, name));
  }
}

async function trimZeroTail(path: string): Promise<void> {
  const file = await open(path, 'r+');
  try {
    const { size } = await file.stat();
    let end = size;
    while (end > 0) {
      const start = Math.max(0, end - CHUNK_BYTES);
      const { buffer } = await file.read(Buffer.alloc(end - start), 0, end - start, start);
      end = start + buffer.findLastIndex((byte) => byte !== 0) + 1;
      if (end > start) break;
    }
    if (end < size) await file.truncate(end);
  } finally {
    await file.close();
  }
}
