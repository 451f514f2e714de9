import { GAME_IDS, type GameId } from '@baize/rules';
import { Argument, type Command } from 'commander';
import { DEFAULT_URL, parseTable, type TableAddress, urlOption } from './address.js';
import { play } from './play.js';
import { inThisTerminal } from './this-terminal.js';
import { watch } from './watch.js';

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
