import { GAME_IDS } from '@baize/rules';
import { type Command, Option } from 'commander';
import { wholeNumber } from '../setting.js';
import { DEFAULT_URL, parseContest, parseTable, urlOption } from '../terminal/address.js';
import { inThisTerminal } from '../terminal/this-terminal.js';
import { type LiveOptions, playLive } from './live.js';
import { BOT_HELP, type BotSource, parseBot, shortName } from './source.js';

const DEFAULT_DELAY_MS = 300;
/** Half of the shortest turn clock. */
const MAX_DELAY_MS = 5000;

type Flags = Omit<LiveOptions, 'url' | 'name'> & { url?: string; name?: string };

export function addBotCommand(program: Command): void {
  program
    .command('bot')
    .description('let a bot play live, at a table or in a contest')
    .argument('<bot>', 'the bot, as for baize simulate', parseBot)
    .addOption(urlOption())
    .option('--table <table>', 'join this table, by its id or link, instead of opening one', parseTable)
    .addOption(
      new Option('--contest <code>', 'enter this contest, by its code or link')
        .argParser(parseContest)
        .conflicts(['table', 'game', 'hands']),
    )
    .addOption(
      new Option('--game <game>', 'the game of the table that it opens')
        .choices(GAME_IDS)
        .default('highlow')
        .conflicts('table'),
    )
    .option('--name <name>', "what others see it as (default: its file's name)")
    .addOption(
      new Option('--login <login>', 'play as this account, whose password is asked for').conflicts('name'),
    )
    .option('--hands <count>', 'leave the table after this many hands', wholeNumber(1, 1e9))
    .option(
      '--delay-ms <ms>',
      'the least time that a move takes, so that people can follow',
      wholeNumber(0, MAX_DELAY_MS),
      DEFAULT_DELAY_MS,
    )
    .addHelpText(
      'after',
      `${BOT_HELP}

It plays as a new guest or, with --login, as your account. Either way it is marked as a bot.

Examples:
  baize bot mine.js --url http://192.168.1.20:3000 --game pontoon --hands 20
  baize bot "exec:python3 bot.py" --url http://192.168.1.20:3000 --contest CODE --name Ada`,
    )
    .action((source: BotSource, flags: Flags) => {
      const url = flags.url ?? (flags.table ?? flags.contest)?.url ?? DEFAULT_URL;
      const name = flags.name ?? shortName(source);
      return inThisTerminal((terminal) => playLive(source, { ...flags, url, name }, terminal));
    });
}
