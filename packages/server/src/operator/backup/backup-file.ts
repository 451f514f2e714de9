import { createReadStream } from 'node:fs';
import { pipeline } from 'node:stream';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { attempt } from '../../base/attempt.js';
import { STORE_FORMAT } from '../../redis/keys.js';
import { DURABLE_NAMES } from './key-pages.js';

/** A backup is gzipped JSON, one value a line: the heading, then pages, then the end mark. */
export const BACKUP_FORMAT = 1;

const CHUNK_BYTES = 256 * 1024;

const heading = z.object({
  baizeBackup: z.number(),
  storeFormat: z.int().min(1),
  createdAt: z.string(),
  accounts: z.number(),
  tables: z.number(),
  liveHands: z.number(),
  /** How many items all the pages hold. */
  items: z.number(),
  /** In base64; null if the command did not know where the file was. */
  playersFile: z.string().nullable(),
  /** In a daily backup, by which the next day tells whether anything has changed. */
  fingerprint: z.string().optional(),
});
const page = z.object({ key: z.enum(DURABLE_NAMES), items: z.array(z.array(z.string()).min(1)).min(1) });

export type Heading = z.infer<typeof heading>;
export type Page = z.infer<typeof page>;
export const END_MARK = '{"end":true}';

export const summaryOf = ({ createdAt, accounts, tables, liveHands, playersFile }: Heading) => ({
  createdAt,
  accounts,
  tables,
  liveHands,
  withPlayersFile: playersFile !== null,
});

async function* linesOf(path: string): AsyncGenerator<string, void> {
  const input = pipeline(createReadStream(path), createGunzip({ chunkSize: CHUNK_BYTES }), () => undefined);
  try {
    // Not readline: from Node 24 it also ends a line at U+2028 and U+2029, which JSON leaves as they are in a text.
    let line = '';
    for await (const chunk of input.setEncoding('utf8') as AsyncIterable<string>) {
      const [rest = '', ...starts] = chunk.split('\n');
      line += rest;
      for (const start of starts) {
        yield line;
        line = start;
      }
    }
    if (line) yield line;
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    const cause = code.startsWith('Z_')
      ? `is not a Baize backup, or is damaged (${message})`
      : `can't be read (${message})`;
    throw new Error(`${path} ${cause}.`, { cause: error });
  } finally {
    input.destroy();
  }
}

const jsonOf = (line: string) => attempt((): unknown => JSON.parse(line));

async function headingOf(path: string, lines: AsyncGenerator<string, void>): Promise<Heading> {
  const first = jsonOf((await lines.next()).value ?? '');
  const formats = heading.pick({ baizeBackup: true, storeFormat: true }).safeParse(first).data;
  if (formats && (formats.baizeBackup !== BACKUP_FORMAT || formats.storeFormat > STORE_FORMAT)) {
    throw new Error(`${path} is in a format that this version of Baize does not read. Upgrade Baize.`);
  }
  const found = heading.safeParse(first).data;
  if (!found) throw new Error(`${path} is not a Baize backup.`);
  return found;
}

export function readHeading(path: string): Promise<Heading> {
  const lines = linesOf(path);
  return headingOf(path, lines).finally(() => lines.return());
}

/** `pages` throws rather than end, unless the whole backup is sound. */
export async function openBackup(path: string): Promise<{ heading: Heading; pages: AsyncGenerator<Page> }> {
  const lines = linesOf(path);
  const found = await headingOf(path, lines);
  async function* pages() {
    let ended = false;
    for await (const line of lines) {
      const next = ended || line === END_MARK ? undefined : page.safeParse(jsonOf(line)).data;
      if (next) yield next;
      else if (line === END_MARK) ended = true;
      else throw new Error(`${path} is damaged, or holds data that this version of Baize does not know.`);
    }
    if (!ended) throw new Error(`${path} is cut short.`);
  }
  return { heading: found, pages: pages() };
}
