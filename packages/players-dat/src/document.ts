import { foldLogin } from './login.js';
import { sameDetail } from './text-cell.js';
import { DETAIL_FIELDS, type Field, type PlayerRow } from './player-row.js';
import { cellLike, cellValue, hasOpenQuote, splitCells } from './cells.js';
import { writeDate } from './date-cell.js';
import type { Layout } from './layout.js';
import { decode, eightBitLine, encode, partLineEnd, UTF8_MARK, type Encoding, type Line } from './lines.js';
import { writeText } from './text-cell.js';

/** Lines are joined in blocks, and a write joins again only the blocks that changed. */
const BLOCK_LINES = 256;
const NO_LINE: Line = { bytes: Buffer.alloc(0), encoding: 'utf8' };

/** Where an account's row is, and what it says. */
export interface Entry {
  at: number;
  /** The line that the row was read from. */
  line?: number;
  player: PlayerRow;
  duplicatesAt?: number[];
}

interface Parts {
  mark: Buffer;
  encoding: Encoding;
  layout: Layout;
  lines: Line[];
  entries: Map<string, Entry>;
  /** New rows go here: after the last row, before any totals or blank lines. */
  appendAt: number;
  lineEnd: string;
}

/** A players file in memory. Changing a field changes that cell's bytes and no others. */
export class PlayersDocument {
  /** Why the next write loses something of the file as it was read, and must keep a copy first. */
  readonly formChanges = new Set<string>();
  /** Counts changes, so that a writer can tell whether there is anything to write. */
  revision = 0;
  private mark: Buffer;
  private encoding: Encoding;
  private readonly layout: Layout;
  private readonly lines: Line[];
  private readonly footer: Line[];
  private readonly entries: Map<string, Entry>;
  private readonly lineEnd: string;
  /** The cells of the row whose spacing and quoting new rows follow. */
  private readonly model: string[];
  private blocks: (Buffer | undefined)[] = [];

  constructor(parts: Parts) {
    ({ mark: this.mark, encoding: this.encoding, layout: this.layout, entries: this.entries } = parts);
    this.lines = parts.lines.slice(0, parts.appendAt);
    this.footer = parts.lines.slice(parts.appendAt);
    this.lineEnd = parts.lineEnd || '\n';
    const [first] = this.entries.values();
    this.model = first ? this.cellsAt(first.at).cells : [];
  }

  get size(): number {
    return this.entries.size;
  }

  get(login: string): PlayerRow | undefined {
    return this.entries.get(foldLogin(login))?.player;
  }

  lineOf(login: string): number {
    return this.entries.get(foldLogin(login))?.line ?? 0;
  }

  *players(): Generator<PlayerRow> {
    for (const { player } of this.entries.values()) yield player;
  }

  /** Makes the account's row say this, adding a row if it has none. Details with no column are left out. */
  put(player: PlayerRow): void {
    const entry = this.entries.get(foldLogin(player.login));
    if (!entry) return this.append(player);
    const old = entry.player;
    const changed: Field[] = (['hash', 'chips'] as const).filter((field) => old[field] !== player[field]);
    const next = { ...old, hash: player.hash, chips: player.chips };
    for (const field of DETAIL_FIELDS) {
      const [value, was] = [player[field], old[field]];
      if (value === undefined || sameDetail(value, was ?? '')) continue;
      if (was === undefined) {
        if (!this.hasColumn(field)) continue;
        const unread = cellValue(this.cellsAt(entry.at).cells[this.layout.columns.indexOf(field)] ?? '');
        if (unread !== '' && field !== 'lastLogin')
          this.formChanges.add('a cell that could not be read is replaced');
      }
      next[field] = value;
      changed.push(field);
    }
    if (changed.length === 0) return;
    entry.player = next;
    this.rewrite(entry, changed);
  }

  /** Takes out the account's row, and its duplicates, which would otherwise bring it back. */
  remove(login: string): void {
    const entry = this.entries.get(foldLogin(login));
    if (!entry) return;
    this.entries.delete(foldLogin(login));
    if (entry.duplicatesAt) this.formChanges.add('duplicate rows of a removed account are taken out');
    for (const at of [entry.at, ...(entry.duplicatesAt ?? [])]) this.setLine(at, NO_LINE);
  }

  /** Puts the hash in place of a plain password. */
  hidePassword(login: string): void {
    const entry = this.entries.get(foldLogin(login));
    if (!entry) return;
    this.formChanges.add('plain passwords are replaced by hashes');
    this.rewrite(entry, ['hash']);
  }

  /** The same for a line that gives no account. */
  hidePasswordAt(at: number, hash: string): void {
    this.rewrite({ at, player: { login: '', hash, chips: 0 } }, ['hash']);
  }

  /** The file's bytes, in order. The buffers are never changed afterwards. */
  chunks(): Buffer[] {
    const join = (lines: Line[]) => Buffer.concat(lines.map(({ bytes }) => bytes));
    const blocks = Array.from({ length: Math.ceil(this.lines.length / BLOCK_LINES) }, (_, block) => {
      return (this.blocks[block] ??= join(this.lines.slice(block * BLOCK_LINES, (block + 1) * BLOCK_LINES)));
    });
    return [this.mark, ...blocks, join(this.footer)];
  }

  private hasColumn(field: Field): boolean {
    const at = this.layout.columns.indexOf(field);
    return at !== -1 && at < this.layout.width;
  }

  private cellText(player: PlayerRow, field: Field): string {
    if (field === 'hash' || field === 'chips') return String(player[field]);
    if (field === 'birthdate' || field === 'lastLogin')
      return writeDate(player[field] ?? '', this.layout.paddedDates);
    return writeText(player[field] ?? '', this.layout.delimiter);
  }

  private cellsAt(at: number): { cells: string[]; end: string } {
    const [text, end] = partLineEnd(decode(this.lines[at] ?? NO_LINE));
    return { cells: splitCells(text, this.layout.delimiter), end };
  }

  private rewrite({ at, player }: Entry, fields: Field[]): void {
    const { columns, delimiter } = this.layout;
    const { encoding } = this.lines[at] ?? NO_LINE;
    const { cells, end } = this.cellsAt(at);
    for (const field of fields) {
      const column = columns.indexOf(field);
      while (cells.length <= column) cells.push('');
      cells[column] = cellLike(cells[column] ?? '', this.cellText(player, field), delimiter);
    }
    // A stray opening quote in an old cell could pair with a quote in a new one.
    const paired = splitCells(cells.join(delimiter), delimiter).length !== cells.length;
    const safe = cells.map((cell) =>
      paired && hasOpenQuote(cell) ? cellLike('', cell.trim(), delimiter) : cell,
    );
    const wasAscii = encoding === 'utf8' && (this.lines[at]?.bytes.every((byte) => byte < 128) ?? true);
    this.setLine(at, this.encoded(safe.join(delimiter) + end, wasAscii ? this.encoding : encoding));
  }

  private append(player: PlayerRow): void {
    const { columns, width, delimiter } = this.layout;
    const written: PlayerRow = { login: player.login, hash: player.hash, chips: player.chips };
    for (const field of DETAIL_FIELDS) if (this.hasColumn(field)) written[field] = player[field] ?? '';
    const cells = Array.from({ length: width }, (_, column) => {
      const field = columns[column];
      return cellLike(this.model[column] ?? '', field ? this.cellText(written, field) : '', delimiter);
    });
    const lastAt = this.lines.length - 1;
    const last = this.lines[lastAt] ?? NO_LINE;
    const unfinished = last.bytes.length > 0 && this.cellsAt(lastAt).end === '';
    if (unfinished) {
      // Half a character at the end of a cut UTF-16 file would put every later one out of step.
      const filler = Buffer.alloc(last.encoding.startsWith('utf16') ? last.bytes.length % 2 : 0);
      const bytes = Buffer.concat([last.bytes, filler, encode(this.lineEnd, last.encoding).bytes]);
      this.setLine(lastAt, { ...last, bytes });
    }
    const line = this.encoded(cells.join(delimiter) + this.lineEnd, this.encoding);
    this.entries.set(foldLogin(player.login), { at: this.lines.length, player: written });
    this.setLine(this.lines.length, line);
  }

  /** Encodes a line so that it reads back the same, moving the file to UTF-8 if Windows-1252 can't do that. */
  private encoded(text: string, encoding: Encoding): Line {
    const line = encode(text, encoding);
    if (encoding !== 'windows1252' && encoding !== 'latin1') return line;
    const readBack = encoding === 'latin1' ? line : eightBitLine(line.bytes);
    if (decode(readBack) === text && (encoding === 'latin1' || readBack.encoding !== 'latin1'))
      return readBack;
    this.formChanges.add('the text no longer fits Windows-1252 and becomes UTF-8');
    this.moveToUtf8();
    return encode(text, 'utf8');
  }

  private moveToUtf8(): void {
    if (this.encoding === 'utf8') return;
    this.encoding = 'utf8';
    // Spreadsheets need the mark to see UTF-8; the old programs would take it for part of the first login.
    if (this.layout.delimiter !== '|') this.mark = UTF8_MARK;
    for (const lines of [this.lines, this.footer]) {
      lines.forEach((line, at) => {
        if (line.encoding === 'windows1252') lines[at] = encode(decode(line), 'utf8');
      });
    }
    this.blocks = [];
  }

  private setLine(at: number, line: Line): void {
    this.lines[at] = line;
    this.blocks[Math.floor(at / BLOCK_LINES)] = undefined;
    this.revision++;
  }
}
