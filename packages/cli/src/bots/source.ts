import { existsSync, statSync } from 'node:fs';
import { extname, parse, resolve } from 'node:path';
import { MAX_LENGTH } from '@baize/protocol';
import { isOwnBot, type OwnBot } from '@baize/rules';
import { InvalidArgumentError } from 'commander';
import { quote, split } from 'shlex';

const EXEC = 'exec:';
const MODULE_ENDINGS = ['.js', '.mjs', '.cjs', '.ts', '.mts', '.cts'];
const RUNNERS: Record<string, string> = { '.py': 'python3 ', '.java': 'java ', '.jar': 'java -jar ' };

/** Where a bot comes from. Its name is what the user typed. */
export type BotSource =
  | { kind: 'own'; name: OwnBot }
  | { kind: 'module'; name: string; path: string }
  | { kind: 'program'; name: string; command: string[] };

export const BOT_HELP = `
A bot is one of:
  FILE.js       a module whose default export is decide({ choices, me, hand })
  exec:COMMAND  a program that reads a JSON line for each decision and answers with one
  builtin       the bot that a host can add to a table
  random        any legal move, with any legal amount
Bots run with your own rights: run only those that you trust.`;

function wordsOf(line: string): string[] {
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
  if (MODULE_ENDINGS.includes(ending)) return { kind: 'module', name, path };
  const runner = RUNNERS[ending];
  const command = runner ? runner + quote(name) : quote(name.includes('/') ? name : `./${name}`);
  throw new InvalidArgumentError(`It is not JavaScript. Run it as a program: "${EXEC}${command}".`);
}

/** What a bot is called in a room: its file, without folder or ending. */
export function shortName(source: BotSource): string {
  const words = source.kind === 'program' ? source.command : [source.name];
  const [program = '', ...rest] = words;
  const file = rest.find((word) => extname(word) && existsSync(word)) ?? program;
  return parse(file)
    .name.slice(0, MAX_LENGTH.login)
    .replace(/\p{Cs}/u, '');
}
