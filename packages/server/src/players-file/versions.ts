import {
  type PlayersDocument,
  type ReadFile,
  readFileBytes,
  readPlayers,
  UnreadableFile,
} from '@baize/players-dat';
import { type FileOnDisk, MISSING, type Source, type Stamp } from './disk.js';

export interface DiskVersions extends Pick<ReadFile, 'document' | 'problems' | 'notices'> {
  base: PlayersDocument | undefined;
  writeId?: string;
  source?: Source;
  /** The last write stands in for a file that is gone or unreadable, which keeps its form and its bad rows. */
  state: 'untouched' | 'edited' | 'gone' | UnreadableFile;
}

const sourceOf = ({ epoch, position }: Source): Source => ({ epoch, position });

/** Reads the file and the record of its last write. Throws `UnreadableFile` if neither gives a document. */
export async function readVersions(
  disk: FileOnDisk,
  stamp: Stamp,
  redisIsEmpty: boolean,
): Promise<DiskVersions> {
  const record = await disk.lastWrite();
  const asRecorded = async (state: DiskVersions['state']): Promise<DiskVersions> => {
    // Whoever has deleted both the file and the data means to start again.
    const kept = state === 'gone' && redisIsEmpty ? undefined : record;
    const { document, problems, notices } = await readPlayers(kept?.bytes ?? Buffer.alloc(0));
    return { document, problems, notices, base: kept && document, source: kept && sourceOf(kept), state };
  };
  try {
    const bytes = stamp === MISSING ? Buffer.alloc(0) : await readFileBytes(disk.path);
    if (record?.bytes.equals(bytes) && stamp !== MISSING) return await asRecorded('untouched');
    // A power cut can leave nothing but zeros.
    if (bytes.every((byte) => byte === 0)) return await asRecorded('gone');
    const { document, problems, notices } = await readPlayers(bytes);
    const base = record && (await readPlayers(record.bytes)).document;
    return {
      document,
      problems,
      notices,
      base,
      writeId: record?.writeId,
      source: record && sourceOf(record),
      state: 'edited',
    };
  } catch (error) {
    if (error instanceof UnreadableFile && record) return asRecorded(error);
    throw error;
  }
}
