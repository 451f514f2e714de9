import { randomInt } from 'node:crypto';
import {
  distinctNames,
  GAME_IDS,
  type GameId,
  games,
  MAX_SIMULATED,
  type SimulatedTable,
  tableFor,
  TURN_SECONDS,
} from '@baize/rules';
import { Presets, SingleBar } from 'cli-progress';
import { Argument, type Command, Option } from 'commander';
import { printable } from '../printable.js';
import { wholeNumber } from '../setting.js';
import { inThisTerminal } from '../terminal/this-terminal.js';
import type { Terminal } from '../terminal/visit.js';
import { reportLines } from './report.js';
import type { Job } from './simulation-thread.js';
import { BOT_HELP, type BotSource, parseBot } from './source.js';
import { supervise } from './supervise.js';

const DEFAULT_HANDS = 10_000;

type Flags = Omit<Job['simulation'], 'game' | 'seed'> & {
  seed?: string;
  turnSeconds: number;
  records?: string;
  json?: boolean;
};

function describeTable({ game, dealer, minBet, maxBet, stack }: SimulatedTable): string {
  const deals = dealer === 'players' ? "with the players' deal" : 'against the house';
  return `${games[game].title} ${deals}, bets ${minBet} to ${maxBet}, stacks of ${stack}.`;
}

async function run(game: GameId, sources: BotSource[], flags: Flags, command: Command, { stop }: Terminal) {
  const { turnSeconds, records, json, seed = String(randomInt(1e12)), ...options } = flags;
  const hands = Math.ceil(options.hands / sources.length) * sources.length;
  const simulation = { ...options, game, hands, seed };
  let setting;
  try {
    setting = describeTable(tableFor(simulation, sources.length));
  } catch (error) {
    return command.error(`error: ${(error as Error).message}`);
  }

  // It draws on standard error, and only if that is a terminal.
  const bar = new SingleBar(
    {
      format: '{bar} {value} of {total} hands, {eta_formatted} left',
      clearOnComplete: true,
      linewrap: true,
      barsize: 30,
    },
    Presets.shades_classic,
  );
  bar.start(hands, 0);
  const names = distinctNames(sources.map(({ name }) => name));
  const onProgress = (played: number) => bar.update(played);
  const report = await supervise({ simulation, sources, names, records }, { turnSeconds, stop, onProgress })
    .catch((error: unknown) => {
      // Without the seed, a failure could not be seen again.
      if (flags.seed === undefined && error instanceof Error)
        error.message += `\nFor the same deals, add --seed ${seed}.`;
      throw error;
    })
    .finally(() => bar.stop());
  console.log(
    json ? JSON.stringify({ ...report, seed }) : reportLines(setting, seed, report).map(printable).join('\n'),
  );
}

export function addSimulateCommand(program: Command): void {
  const { hands, bet, stack } = MAX_SIMULATED;
  program
    .command('simulate')
    .description('play bots against each other on duplicate deals, offline, and say which is better')
    .addArgument(new Argument('<game>', 'the game to play').choices(GAME_IDS))
    .argument('<bots...>', 'one for each seat', (text, earlier: BotSource[] = []) => [
      ...earlier,
      parseBot(text),
    ])
    .option(
      '--hands <count>',
      'hands in all, rounded up to a multiple of the bots',
      wholeNumber(1, hands),
      DEFAULT_HANDS,
    )
    .option('--seed <text>', 'the same seed gives the same deals (default: a new one)')
    .addOption(
      new Option('--dealer <who>', 'who deals HighLow Sum (default: house)').choices(['house', 'players']),
    )
    .option('--min-bet <chips>', 'the minimum bet (default: 1)', wholeNumber(1, bet))
    .option(
      '--max-bet <chips>',
      "the maximum bet (default: 100, or 10 with the players' deal)",
      wholeNumber(1, bet),
    )
    .option(
      '--dealer-bet <chips>',
      "the house dealer's bet, and the cap on an opening bet (default: 10)",
      wholeNumber(1, bet),
    )
    .option('--decks <count>', 'decks in HighLow Sum, 1 to 4 (default: 1)', Number)
    .option('--carry-over', "put each deal's cards behind the rest instead of shuffling all")
    .option(
      '--stack <chips>',
      "each bot's chips as a hand starts (default: 5 maximum bets)",
      wholeNumber(1, stack),
    )
    .option(
      '--turn-seconds <seconds>',
      'how long a bot may take to answer',
      wholeNumber(1, TURN_SECONDS.max),
      TURN_SECONDS.min,
    )
    .option('--records <folder>', 'save each hand there, as a file for baize verify')
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      `${BOT_HELP}

Examples:
  baize simulate highlow mine.js builtin random --hands 100000 --seed 1
  baize simulate pontoon "exec:python3 bot.py" builtin`,
    )
    .action((game: GameId, sources: BotSource[], flags: Flags, command: Command) =>
      inThisTerminal((terminal) => run(game, sources, flags, command, terminal)),
    );
}
