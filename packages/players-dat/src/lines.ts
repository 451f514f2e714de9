import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** `latin1` stands for a code page that can't be identified: it carries any bytes through unharmed. */
export type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'windows1252' | 'latin1';

/** A line as it stands in the file, its line end included. */
export interface Line {
  bytes: Buffer;
  encoding: Encoding;
}

export const UTF8_MARK = Buffer.from('efbbbf', 'hex');
const MARKS = [
  [UTF8_MARK, 'utf8'],
  [Buffer.from('fffe', 'hex'), 'utf16le'],
  [Buffer.from('feff', 'hex'), 'utf16be'],
] as const;
const CR = 13;
const LF = 10;

export function decode({ bytes, encoding }: Line): string {
  return encoding === 'utf8' ? bytes.toString() : iconv.decode(bytes, encoding, { stripBOM: false });
}

export function encode(text: string, encoding: Encoding): Line {
  return { bytes: encoding === 'utf8' ? Buffer.from(text) : iconv.encode(text, encoding), encoding };
}

/** Parts a line's text from its line end, which is '' on an unfinished last line. */
export function partLineEnd(text: string): [content: string, end: string] {
  const end = /\r?\n$|\r$/.exec(text.slice(-2))?.[0] ?? '';
  return [text.slice(0, text.length - end.length), end];
}

export function detectEncoding(bytes: Buffer): { mark: Buffer; encoding: Encoding } {
  for (const [mark, encoding] of MARKS) {
    if (mark.equals(bytes.subarray(0, mark.length))) return { mark, encoding };
  }
  // Hashes and numbers are ASCII, so UTF-16 without a mark has a zero in most pairs, always on the same side.
  const opening = bytes.subarray(0, 4096);
  const zeros = (side: number) => opening.filter((byte, at) => byte === 0 && at % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  const mark = Buffer.alloc(0);
  if (odd > opening.length / 4 && odd > even * 8) return { mark, encoding: 'utf16le' };
  if (even > opening.length / 4 && even > odd * 8) return { mark, encoding: 'utf16be' };
  return { mark, encoding: isUtf8(bytes) ? 'utf8' : 'windows1252' };
}

/** Eight-bit lines are judged one by one: a file that two programs have added to can hold both encodings. */
export function eightBitLine(bytes: Buffer): Line {
  if (isUtf8(bytes)) return { bytes, encoding: 'utf8' };
  // Western words never have four accented letters in a row; Cyrillic, Greek and CJK text misread as them does.
  const foreign = /\ufffd|[\u0080-\uffff]{4}/.test(decode({ bytes, encoding: 'windows1252' }));
  return { bytes, encoding: foreign ? 'latin1' : 'windows1252' };
}

/** Cuts at LF, CRLF and CR. The lines' bytes, joined, are exactly the bytes given. */
export function* splitLines(bytes: Buffer, encoding: Encoding): Generator<Line> {
  const step = encoding.startsWith('utf16') ? 2 : 1;
  const low = encoding === 'utf16be' ? 1 : 0;
  const is = (code: number, at: number) =>
    bytes[at + low] === code && (step === 1 || bytes[at + 1 - low] === 0);
  const lineOf = (part: Buffer): Line => (step === 2 ? { bytes: part, encoding } : eightBitLine(part));
  let start = 0;
  for (let at = 0; at < bytes.length; at += step) {
    if ((bytes[at + low] ?? 0) > CR) continue;
    if (is(LF, at) || (is(CR, at) && !is(LF, at + step))) {
      yield lineOf(bytes.subarray(start, at + step));
      start = at + step;
    }
  }
  if (start < bytes.length) yield lineOf(bytes.subarray(start));
}
