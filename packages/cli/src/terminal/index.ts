import { GAME_IDS, type GameId, MAX_CHIPS } from '@baize/rules';
import { Argument, type Command, Option } from 'commander';
import { wholeNumber } from '../setting.js';
import {
  type ContestAddress,
  DEFAULT_URL,
  parseContest,
  parseTable,
  type TableAddress,
  urlOption,
} from './address.js';
import { play } from './play.js';
import { inThisTerminal } from './this-terminal.js';
import { watch } from './watch.js';

interface PlayFlags {
  url?: string;
  table?: TableAddress;
  contest?: ContestAddress;
  buyIn?: number;
}

export function addTerminalCommands(program: Command): void {
  program
    .command('play')
    .description('play in this terminal, against the dealer or bots, at a table with others or in a contest')
    .addArgument(
      new Argument('[game]', 'the game to play, unless a table or a contest is given').choices(GAME_IDS),
    )
    .addOption(urlOption())
    .option('--table <table>', 'join this table, by its id or link, instead of opening one', parseTable)
    .addOption(
      new Option('--contest <code>', 'enter this contest, by its code or link')
        .argParser(parseContest)
        .conflicts(['table', 'buyIn']),
    )
    .option(
      '--buy-in <chips>',
      "in hold'em, the stack to sit down with (default: the most allowed)",
      wholeNumber(1, MAX_CHIPS),
    )
    .addHelpText(
      'after',
      `
Answers can be piped in, one a line. Ctrl-C or the end of input leaves the table.

Examples:
  baize play highlow
  baize play holdem --buy-in 60
  baize play pontoon --url http://192.168.1.20:3000
  baize play highlow --table 'http://192.168.1.20:3000/t/ID#INVITATION'
  baize play --contest 7KMX4HPD --url http://192.168.1.20:3000`,
    )
    .action((game: GameId | undefined, { url, table, contest, buyIn }: PlayFlags) => {
      const asked = {
        url: url ?? (table ?? contest)?.url ?? DEFAULT_URL,
        game,
        table,
        buyIn,
        contest: contest?.code,
      };
      return inThisTerminal((terminal) => play(asked, terminal));
    });

  program
    .command('watch')
    .description('follow a table in this terminal, without logging in')
    .argument('<table>', "the table's id or link", parseTable)
    .addOption(urlOption())
    .action((table: TableAddress, { url }: { url?: string }) =>
      inThisTerminal((terminal) => watch(url ?? table.url ?? DEFAULT_URL, table, terminal)),
    );
}
