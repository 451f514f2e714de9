import { holdsHash } from './password-cell.js';

/** The file as a whole can't be taken for a players file. Baize never writes over such a file without a copy. */
export class UnreadableFile extends Error {
  constructor(
    message: string,
    readonly line = 1,
  ) {
    super(message);
  }
}

const SAVE_AS_CSV = 'Save the sheet as CSV.';
const SAVE_AS_TEXT = 'Save it as plain UTF-8 text.';

/** First bytes in hex, what they mark, and the remedy. */
const SIGNATURES = [
  [
    'aced00',
    'a binary file of Java-serialized objects',
    'Have the program that wrote it print the players as text.',
  ],
  ['504b0304', 'a binary zip file, such as an .xlsx or .ods workbook', SAVE_AS_CSV],
  ['d0cf11e0', 'a binary Office file, such as an .xls workbook', SAVE_AS_CSV],
  ['1f8b', 'a binary gzip file', 'Unpack it first; for a Baize backup, use "baize restore".'],
  ['255044462d', 'a binary PDF file', SAVE_AS_TEXT],
  ['53514c69746520666f726d6174', 'a binary SQLite database', 'Export its table as CSV.'],
  ['7b5c727466', 'a rich text (RTF) document', SAVE_AS_TEXT],
  ['fffe0000', 'UTF-32 text', SAVE_AS_TEXT],
  ['0000feff', 'UTF-32 text', SAVE_AS_TEXT],
] as const;

export function refuseKnownFormats(bytes: Buffer, wanted = 'a players file'): void {
  const start = bytes.toString('hex', 0, 16);
  for (const [signature, kind, remedy] of SIGNATURES) {
    if (start.startsWith(signature)) throw new UnreadableFile(`This is ${kind}, not ${wanted}. ${remedy}`);
  }
}

/** Judges a file by its opening, once decoded. */
export function refuseForeignText(opening: string, wanted = 'a players file'): void {
  if (/^\s*(\[\s*\{\s*"|\{\s*"|<\?xml|<!doctype|<html)/i.test(opening)) {
    throw new UnreadableFile(`This is JSON, XML or HTML, not ${wanted}, which has one player a line.`);
  }
  const controls = opening.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0;
  if (controls > 3 && controls > opening.length / 20 && !holdsHash(opening)) {
    throw new UnreadableFile(`This is a binary file, not ${wanted}, which is text with one player a line.`);
  }
}
