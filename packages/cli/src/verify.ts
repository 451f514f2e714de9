import { createReadStream } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { parseHandRecord } from '@baize/protocol';
import { games, type HandRecord, verifyRecord } from '@baize/rules';
import type { Command } from 'commander';
import { printable } from './printable.js';
import { checkPhhFile } from './verify-phh.js';

/** A JSON record is one hand, and a PHH file may hold tens of thousands. */
const MAX_MEGABYTES = { json: 4, other: 64 };
const MAX_PROBLEMS_SHOWN = 20;

async function readBytes(file: string): Promise<Buffer> {
  const megabytes = /\.json$/i.test(file) ? MAX_MEGABYTES.json : MAX_MEGABYTES.other;
  const most = megabytes * 1024 * 1024;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === '-'
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > most) break;
    }
  } catch (error) {
    const { errno = 0, message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${printable(file)}: ${getSystemErrorMap().get(errno)?.[1] ?? message}.`, {
      cause: error,
    });
  }
  if (size > most) throw new Error(`${printable(file)} is far too large: the limit is ${megabytes} MB.`);
  return Buffer.concat(chunks);
}

/** Notepad adds a byte order mark, and PowerShell's `>` writes UTF-16. JSON and PHH start in ASCII, which tells them apart. */
function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  const isLittleEndian = (first === 0xff && second === 0xfe) || second === 0;
  const isBigEndian = (first === 0xfe && second === 0xff) || first === 0;
  return new TextDecoder(isLittleEndian ? 'utf-16le' : isBigEndian ? 'utf-16be' : 'utf-8').decode(bytes);
}

function readRecord(text: string): ReturnType<typeof parseHandRecord> {
  const fail = (problem: string) => ({ ok: false as const, problems: [problem] });
  if (text.trim() === '') return fail('It is empty.');
  if (!/^\s*[{[]/.test(text))
    return fail('It is not JSON. Download the hand as JSON or PHH, not as text or as a page.');
  try {
    return parseHandRecord(JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    return fail(`Its JSON is broken or cut short (${error.message}).`);
  }
}

function failure(heading: string, problems: string[]): string[] {
  const more = problems.length - MAX_PROBLEMS_SHOWN;
  const shown = [...problems.slice(0, MAX_PROBLEMS_SHOWN), ...(more > 0 ? [`And ${more} more.`] : [])];
  return [heading, ...shown.map((problem) => `  ${problem}`)];
}

const titleOf = ({ handNumber, game, tableName }: HandRecord) =>
  `Hand ${handNumber} of ${games[game].title} at "${tableName}"`;

/** A file cannot show when the commitment was made or whose seeds these are, so both are printed for comparing. */
const success = (record: HandRecord): string[] => [
  `${titleOf(record)} is verified.`,
  '  The server seed matches the commitment.',
  'seals' in record
    ? `  The ${record.cards.filter(Boolean).length} cards that it shows open the seals that the seeds drew.`
    : `  All ${record.cards.length} cards follow from the seeds.`,
  record.stopped
    ? '  The hand was stopped, and every stake was returned.'
    : '  Every move is legal, and every payout is what the rules give.',
  'Compare these with what you saw before the deal:',
  `  Commitment ${record.commitment}`,
  ...record.clientSeeds.map(
    (seed, position) => `  Seed of ${record.players[position]?.name}: ${seed || 'none'}`,
  ),
];

const isPhh = (file: string, text: string) =>
  !/^\s*\{/.test(text) && (/\.phhs?$/i.test(file) || /^[ \t]*variant[ \t]*=/m.test(text));

async function check(file: string): Promise<{ ok: boolean; lines: string[] }> {
  const text = decode(await readBytes(file));
  const name = file === '-' ? 'The input' : file;
  if (isPhh(file, text)) return checkPhhFile(file === '-' ? 'the input' : file, text);
  const read = readRecord(text);
  if (!read.ok)
    return { ok: false, lines: failure(`${name} is not a hand record that can be checked.`, read.problems) };
  const { ok, problems } = verifyRecord(read.record);
  return {
    ok,
    lines: ok ? success(read.record) : failure(`${titleOf(read.record)} does not hold.`, problems),
  };
}

export function addVerifyCommand(program: Command): void {
  program
    .command('verify')
    .description(
      "check a hand record's deal, moves and payouts, or the hands of a PHH file, offline; exit 1 unless they hold",
    )
    .argument(
      '<file>',
      `a record as JSON (up to ${MAX_MEGABYTES.json} MB), a .phh or .phhs file (up to ${MAX_MEGABYTES.other} MB), or - for standard input`,
    )
    .action(async (file: string) => {
      const { ok, lines } = await check(file);
      console.log(lines.map(printable).join('\n'));
      if (!ok) process.exitCode = 1;
    });
}
