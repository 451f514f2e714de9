import { GAME_IDS, type GameId } from '@baize/rules';
import { Argument, type Command, Option } from 'commander';
import { DEFAULT_URL, parseTable, parseUrl, type TableAddress } from './address.js';
import { play } from './play.js';
import { Farewell, Stop } from './stop.js';
import type { Terminal } from './visit.js';
import { watch } from './watch.js';

/** A socket whose other end has gone silent would otherwise hold the process for half a minute. */
const LINGER_MS = 500;

async function inThisTerminal(visit: (terminal: Terminal) => Promise<void>): Promise<void> {
  const stop = new Stop();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => stop.bySignal(signal));
  process.stdout.on('error', () => stop.quietly());
  try {
    await visit({ input: process.stdin, output: process.stdout, env: process.env, stop });
  } catch (error) {
    if (!(error instanceof Farewell)) throw error;
    process.exitCode = error.exitCode;
  } finally {
    setTimeout(() => process.stdout.write('', () => process.exit()), LINGER_MS).unref();
  }
}

const urlOption = () =>
  new Option(
    '--url <url>',
    `the room's address (default: that of a table's link, or ${DEFAULT_URL})`,
  ).argParser(parseUrl);

export function addTerminalCommands(program: Command): void {
  program
    .command('play')
    .description('play in this terminal, alone with the dealer or at a table with others')
    .addArgument(new Argument('<game>', 'the game to play').choices(GAME_IDS))
    .addOption(urlOption())
    .option('--table <table>', 'join this table, by its id or link, instead of opening one', parseTable)
    .addHelpText(
      'after',
      `
Answers can be piped in, one a line. Ctrl-C or the end of input leaves the table.

Examples:
  baize play highlow
  baize play pontoon --url http://192.168.1.20:3000
  baize play highlow --table 'http://192.168.1.20:3000/t/ID#INVITATION'`,
    )
    .action((game: GameId, { url, table }: { url?: string; table?: TableAddress }) =>
      inThisTerminal((terminal) => play({ url: url ?? table?.url ?? DEFAULT_URL, game, table }, terminal)),
    );

  program
    .command('watch')
    .description('follow a table in this terminal, without logging in')
    .argument('<table>', "the table's id or link", parseTable)
    .addOption(urlOption())
    .action((table: TableAddress, { url }: { url?: string }) =>
      inThisTerminal((terminal) => watch(url ?? table.url ?? DEFAULT_URL, table, terminal)),
    );
}
