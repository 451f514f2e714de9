import { existsSync, readFileSync, statSync } from 'node:fs';
import { extname, parse, resolve } from 'node:path';
import { MAX_LENGTH } from '@baize/protocol';
import { isOwnBot, type OwnBot } from '@baize/rules';
import { InvalidArgumentError } from 'commander';
import { quote, split } from 'shlex';
import { visible } from './program-problems.js';

const EXEC = 'exec:';
const MODULE_ENDINGS = ['.js', '.mjs', '.cjs'];
const TYPESCRIPT_ENDINGS = ['.ts', '.mts', '.cts'];
const RUNNERS: Record<string, string> = { '.py': 'python3 ', '.java': 'java ', '.jar': 'java -jar ' };

/** Where a bot comes from. Its name is what the user typed. */
export type BotSource =
  | { kind: 'own'; name: OwnBot }
  | { kind: 'module'; name: string; path: string }
  | { kind: 'program'; name: string; command: string[] };

export const BOT_HELP = `
A bot is one of:
  FILE.js       a module whose default export is decide({ choices, me, hand, finished })
  exec:COMMAND  a program that reads a JSON line for each decision and answers with one
  builtin       the bot that a host can add to a table
  easy, medium, hard
                its three strengths, in HighLow Sum and hold'em
  random        any legal move, with any legal amount
Bots run with your own rights: run only those that you trust.`;

function wordsOf(line: string): string[] {
  if (/^[^'"]*\w\\\w/.test(line))
    throw new InvalidArgumentError(
      'A backslash would be dropped, as in a shell. Write paths with / instead.',
    );
  // Such signs come with a command that was copied from a document, but a file may really be named with one.
  const odd = line
    .split(' ')
    .find((word) => /^[‘“]|[’”]$|(?![ \t])\p{Z}|\p{Cf}/u.test(word) && !existsSync(word));
  if (odd)
    throw new InvalidArgumentError(`${visible(odd)} has a curly quote or an invisible sign. Type it again.`);
  try {
    return split(line);
  } catch (error) {
    throw new InvalidArgumentError(`Its command cannot be split into words: ${(error as Error).message}.`);
  }
}

export function parseBot(name: string): BotSource {
  if (isOwnBot(name)) return { kind: 'own', name };
  if (name.startsWith(EXEC)) {
    const command = wordsOf(name.slice(EXEC.length));
    if (command[0]) return { kind: 'program', name, command };
    throw new InvalidArgumentError('Give a command, and put the whole in quotes: "exec:python3 bot.py".');
  }
  const path = resolve(name);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) {
    throw new InvalidArgumentError(
      'There is no such file. A bot is a JavaScript file, builtin, random, or "exec:COMMAND" in quotes.',
    );
  }
  const ending = extname(path).toLowerCase();
  const isTypeScript = TYPESCRIPT_ENDINGS.includes(ending);
  if (isTypeScript && !('typescript' in process.features && process.features.typescript)) {
    throw new InvalidArgumentError(
      `Node ${process.versions.node} cannot run TypeScript. Compile it to JavaScript, or use Node 22.18 or later.`,
    );
  }
  if (isTypeScript || MODULE_ENDINGS.includes(ending)) return { kind: 'module', name, path };
  const runner = RUNNERS[ending];
  const command = runner ? runner + quote(name) : quote(name.includes('/') ? name : `./${name}`);
  throw new InvalidArgumentError(`It is not JavaScript. Run it as a program: "${EXEC}${command}".`);
}

/** Node would report only an unexpected token. */
export const problemWithModule = (path: string): string | null =>
  readFileSync(path).subarray(0, 4).includes(0) ? 'It is saved as UTF-16. Save it as UTF-8.' : null;

/** What a bot is called in a room: its file, without folder or ending. */
export function shortName(source: BotSource): string {
  const words = source.kind === 'program' ? source.command : [source.name];
  const [program = '', ...rest] = words;
  const file = rest.find((word) => extname(word) && existsSync(word)) ?? program;
  return parse(file)
    .name.slice(0, MAX_LENGTH.login)
    .replace(/\p{Cs}/u, '');
}
