import { constants } from 'node:fs';
import { open } from 'node:fs/promises';
import { foldLogin } from './login.js';
import { paced } from './pacing.js';
import type { Remark } from './player-row.js';
import { PlayersDocument, type Entry } from './document.js';
import { refuseForeignText, refuseKnownFormats, UnreadableFile } from './foreign-files.js';
import { findUnusableHeader, readHeader, unusableHeader } from './header.js';
import { detectLayout, type Header } from './layout.js';
import { decode, detectEncoding, splitLines, type Line } from './lines.js';
import { holdsHash, readPassword } from './password-cell.js';
import { detectDelimiter, readRecords, type FileRecord } from './records.js';
import { readRow } from './row.js';
import { shown } from './text-cell.js';

const MAX_FILE_BYTES = 64 * 1024 * 1024;
const MAX_FILE_LINES = 500_000;
const MAX_TITLE_LINES = 20;

export interface ReadOptions {
  /** Refuses a header that can't be followed even above rows of hashes, which can be read without it. */
  onlyByHeader?: boolean;
  /** Also hashes what may be a plain password in a row that isn't used, as a copy that is to be kept needs. */
  hidesEveryPassword?: boolean;
}

export interface ReadFile {
  document: PlayersDocument;
  /** Rows or cells that could not be read. They stay in the document as they are. */
  problems: Remark[];
  /** What was understood, but may surprise. */
  notices: Remark[];
  plainLogins: Set<string>;
}

/** Blank lines, bare separators, a table's rules, code fences, Excel's `sep=` line and DOS's end-of-file mark. */
function isFiller({ text }: FileRecord): boolean {
  return /^[\s\p{Cc}|;,"+:=-]*$|^\s*```\w*\s*$|^"?sep=.?"?[|;,\s]*$/u.test(text);
}

function isComment({ text, values }: FileRecord): boolean {
  return /^\s*# /.test(text) || (/^\s*(#|\/\/)/.test(text) && values.length < 3);
}

function isTotals({ text, values }: FileRecord): boolean {
  const words = values.filter((value) => /\p{L}/u.test(value));
  return words.length === 1 && /^(grand )?(totals?|sum):?$/i.test(words[0] ?? '') && !holdsHash(text);
}

/** Sorts a file's records into the header, the rows, and the text around them. */
async function findRows(records: readonly FileRecord[], notices: Remark[], { onlyByHeader }: ReadOptions) {
  const rows: FileRecord[] = [];
  let header: Header | undefined;
  const skip = ({ number }: FileRecord, what: string) =>
    notices.push({ line: number, message: `Read as ${what}, not as a player.` });
  await paced(records, (record) => {
    if (isFiller(record)) return;
    const nearTop = !header && rows.length <= MAX_TITLE_LINES;
    const columns = nearTop && !rows.some(({ text }) => holdsHash(text)) && readHeader(record.values);
    if (columns) {
      header = { record, columns };
      for (const title of rows.splice(0)) skip(title, 'a title');
    } else if (isComment(record)) skip(record, 'a comment');
    else if (header && record.text === header.record.text) skip(record, 'the header again');
    else rows.push(record);
  });
  if (!header) {
    const top = rows.slice(0, MAX_TITLE_LINES + 1);
    const unusable = findUnusableHeader(top, onlyByHeader);
    if (unusable && (onlyByHeader || !top.some(({ text }) => holdsHash(text))))
      throw unusableHeader(unusable);
    const first = rows.findIndex(({ text, values }) => holdsHash(text) || values.filter(Boolean).length >= 3);
    if (first === -1 && rows[0]) {
      throw new UnreadableFile(
        'No line holds a login, a password and chips, separated by "|", tabs, commas or semicolons.',
        rows[0].number,
      );
    }
    if (first <= MAX_TITLE_LINES) for (const title of rows.splice(0, first)) skip(title, 'a title');
  }
  const last = rows.at(-1);
  if (last && rows.length > 1 && isTotals(last)) skip(rows.splice(-1)[0] ?? last, 'a row of totals');
  return { header, rows };
}

/** Throws `UnreadableFile` if the bytes are no players file at all; a bad row is only a problem in the result. */
export async function readPlayers(bytes: Buffer, options: ReadOptions = {}): Promise<ReadFile> {
  refuseKnownFormats(bytes);
  const { mark, encoding } = detectEncoding(bytes);
  const body = bytes.subarray(mark.length);
  refuseForeignText(decode({ bytes: body.subarray(0, 8192), encoding }));
  const lines: Line[] = [];
  await paced(splitLines(body, encoding), (line) => {
    if (lines.push(line) > MAX_FILE_LINES) {
      throw new UnreadableFile(
        `The file is too large: the limit is ${MAX_FILE_LINES.toLocaleString('en')} lines.`,
      );
    }
  });
  const delimiter = detectDelimiter(lines);
  const records = await readRecords(lines, delimiter);
  const problems: Remark[] = [];
  const notices: Remark[] = [];
  const { header, rows } = await findRows(records, notices, options);
  const layout = await detectLayout(rows, delimiter, header);

  const entries = new Map<string, Entry>();
  const plainLogins = new Set<string>();
  const unused: [at: number, record: FileRecord][] = [];
  let at = 0;
  await paced(rows, (record) => {
    while (records[at] !== record) at++;
    const line = record.number;
    const { player, plainPassword, faults } = readRow(record, layout);
    for (const message of faults) problems.push({ line, message });
    const first = player && entries.get(foldLogin(player.login));
    if (options.hidesEveryPassword && (!player || first)) unused.push([at, record]);
    if (!player) return;
    if (first) {
      (first.duplicatesAt ??= []).push(at);

      problems.push({
        line,
        message: `Duplicate login ${shown(player.login)}: the row on line ${first.line} is the one used.`,
      });
      return;
    }
    entries.set(foldLogin(player.login), { at, line, player });
    if (plainPassword && plainLogins.add(player.login).size === 1) {
      notices.push({ line, message: 'Passwords are in plain text. Baize hashes them as it loads the file.' });
    }
  });

  const lastRow = rows.at(-1);
  const document = new PlayersDocument({
    mark,
    encoding,
    layout,
    entries,
    lines: records.map(({ line }) => line),
    appendAt: lastRow ? at + 1 : records.length,
    lineEnd: (lastRow?.end || records[0]?.end) ?? '',
  });
  await paced(plainLogins, (login) => document.hidePassword(login));
  await paced(unused, ([place, { text, values }]) => {
    // Beside a hash, what stands in the password's column is something else that has slipped there.
    const password = readPassword(values[layout.columns.indexOf('hash')] ?? '', !holdsHash(text));
    if (!('value' in password) || !password.value.plain) return;
    // In a file of hashes such a cell gave no account, and the prefix keeps it from giving one now.
    document.hidePasswordAt(place, (layout.plainPasswords ? '' : 'sha256:') + password.value.hash);
  });
  return { document, problems, notices: notices.sort((a, b) => a.line - b.line), plainLogins };
}

/** Looks at the size before reading, and doesn't wait on a pipe or a device. */
export async function readFileBytes(path: string): Promise<Buffer> {
  const file = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = await file.stat();
    if (!stats.isFile())
      throw new UnreadableFile(`${path} is ${stats.isDirectory() ? 'a folder' : 'not a regular file'}.`);
    if (stats.size > MAX_FILE_BYTES) {
      const mebibytes = (size: number) => `${Math.ceil(size / 2 ** 20)} MiB`;
      throw new UnreadableFile(
        `The file is too large: ${mebibytes(stats.size)}, and the limit is ${mebibytes(MAX_FILE_BYTES)}.`,
      );
    }
    return await file.readFile();
  } finally {
    await file.close();
  }
}

/** Reads a file that the operator named, for which being absent or locked is one more way to be unreadable. */
export function readNamedFile(path: string): Promise<Buffer> {
  return readFileBytes(path).catch((error: NodeJS.ErrnoException) => {
    if (error.code === undefined) throw error;
    throw new UnreadableFile(
      error.code === 'ENOENT' ? `There is no file at ${path}.` : `Can't read the file: ${error.message}.`,
    );
  });
}

export const readPlayersFile = async (path: string, options?: ReadOptions): Promise<ReadFile> =>
  readPlayers(await readNamedFile(path), options);
