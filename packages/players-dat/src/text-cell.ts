import { stripVTControlCharacters } from 'node:util';
import type { CellReading } from './player-row.js';
import type { Delimiter } from './cells.js';

const MAX_LOGIN_CHARACTERS = 64;
const MAX_DETAIL_CHARACTERS = 254;
const PLAIN_ASCII = /^[ -~]*$/;
/** Controls, line separators, halves of surrogate pairs, and the marks that reverse the text around them. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu;

/** One line of printable text, spelled the same however it was typed or pasted. */
export function cleanText(text: string): string {
  if (PLAIN_ASCII.test(text)) return text.trim();
  return stripVTControlCharacters(text)
    .replace(/[\u200b\ufeff]/g, '')
    .replace(UNPRINTABLE, ' ')
    .replaceAll('\u00a0', ' ')
    .normalize('NFC')
    .trim();
}

/** A cell's text made fit to quote in a message. */
export function shown(text: string): string {
  const clean = cleanText(text.slice(0, 200));
  return `"${clean.length > 40 ? `${clean.slice(0, 40)}…` : clean}"`;
}

/** Files with tabs, commas or semicolons get opened in spreadsheets, where an apostrophe keeps a formula text. */
export function writeText(text: string, delimiter: Delimiter): string {
  const clean = cleanText(text);
  if (delimiter === '|') return clean.replaceAll('|', '¦');
  return /^'*[=+\-@]/.test(clean) ? `'${clean}` : clean;
}

function readText(cell: string, delimiter: Delimiter): string {
  const clean = cleanText(cell);
  return delimiter !== '|' && /^'+[=+\-@]/.test(clean) ? clean.slice(1) : clean;
}

export function readDetail(cell: string, delimiter: Delimiter): CellReading<string> {
  const value = readText(cell, delimiter);
  return value.length > MAX_DETAIL_CHARACTERS
    ? { fault: `is longer than ${MAX_DETAIL_CHARACTERS} characters` }
    : { value };
}

export function readLogin(cell: string, delimiter: Delimiter): CellReading<string> {
  const value = readText(cell, delimiter);
  if (value === '') return { fault: 'is empty' };
  if (cell.search(UNPRINTABLE) !== -1) return { fault: 'holds a control character' };
  if (value.includes('|')) return { fault: 'holds a "|"' };
  if ([...value].length > MAX_LOGIN_CHARACTERS)
    return { fault: `is longer than ${MAX_LOGIN_CHARACTERS} characters` };
  return { value };
}

/** A bar inside a detail is written as a broken bar, so the two spell the same value. */
export function sameDetail(a: string, b: string): boolean {
  return a === b || cleanText(a).replaceAll('|', '¦') === cleanText(b).replaceAll('|', '¦');
}
