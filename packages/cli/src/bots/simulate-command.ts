import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import {
  GAME_IDS,
  type GameId,
  games,
  MAX_SIMULATED,
  type SimulatedTable,
  tableFor,
  TURN_SECONDS,
} from '@baize/rules';
import { Argument, type Command, Option } from 'commander';
import { checkOutputPath } from '../operator/output-file.js';
import { printable } from '../printable.js';
import { wholeNumber } from '../setting.js';
import { stakesText } from '../terminal/table-news.js';
import { inThisTerminal } from '../terminal/this-terminal.js';
import type { Terminal } from '../terminal/visit.js';
import type { Job } from './play-job.js';
import { reportLines, reportRows } from './report.js';
import { runSimulation } from './run-simulation.js';
import { BOT_HELP, type BotSource, parseBot } from './source.js';

/** By default, whichever is more. */
const DEFAULT_LENGTH = { hands: 10_000, deals: 1000 };
const SEED_BYTES = 16;

type Flags = Omit<Job['simulation'], 'game' | 'seed' | 'hands'> & {
  hands?: number;
  seed?: string;
  turnSeconds: number;
  records?: string;
  json?: boolean;
  csv?: string;
  force?: boolean;
};

function describeTable(table: SimulatedTable): string {
  const { title } = games[table.game];
  if (!('minBet' in table)) return `${title}, ${stakesText(table)}, stacks of ${table.stack}.`;
  const deals = table.dealer === 'players' ? "with the players' deal" : 'against the house';
  return `${title} ${deals}, bets ${table.minBet} to ${table.maxBet}, stacks of ${table.stack}.`;
}

async function run(game: GameId, sources: BotSource[], flags: Flags, command: Command, { stop }: Terminal) {
  const {
    turnSeconds,
    records,
    json,
    csv,
    force,
    seed = randomBytes(SEED_BYTES).toString('hex'),
    ...options
  } = flags;
  const wanted = options.hands ?? Math.max(DEFAULT_LENGTH.hands, DEFAULT_LENGTH.deals * sources.length);
  const simulation = { ...options, game, hands: Math.ceil(wanted / sources.length) * sources.length, seed };
  let setting;
  try {
    setting = describeTable(tableFor(simulation, sources.length));
  } catch (error) {
    return command.error(`error: ${(error as Error).message}`);
  }
  if (csv !== undefined) checkOutputPath(csv, force);

  const report = await runSimulation({ simulation, sources, turnSeconds, records }, stop).catch(
    (error: unknown) => {
      // Without the seed, a failure could not be seen again.
      if (flags.seed === undefined && error instanceof Error)
        error.message += `\nFor the same deals, add --seed ${seed}.`;
      throw error;
    },
  );
  console.log(
    json ? JSON.stringify({ ...report, seed }) : reportLines(setting, seed, report).map(printable).join('\n'),
  );
  if (csv !== undefined)
    writeFileSync(csv, (await import('@baize/players-dat')).spreadsheetOf(reportRows(seed, report)));
}

export function addSimulateCommand(program: Command): void {
  const { bots, hands, bet, stack } = MAX_SIMULATED;
  program
    .command('simulate')
    .description('play bots against each other on duplicate deals, offline, and say which is better')
    .addArgument(new Argument('<game>', 'the game to play').choices(GAME_IDS))
    .argument(
      '<bots...>',
      `up to ${bots}; more than a table seats play a league`,
      (text, earlier: BotSource[] = []) => [...earlier, parseBot(text)],
    )
    .option(
      '--hands <count>',
      'hands in all, rounded up to a multiple of the bots (default: 10,000, or 1,000 for each bot if that is more)',
      wholeNumber(1, hands),
    )
    .option('--seats <count>', 'bots at each table (default: as many as fit)', wholeNumber(1, bots))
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
    .option('--small-blind <chips>', "hold'em's small blind (default: 1)", wholeNumber(1, bet))
    .option('--big-blind <chips>', "hold'em's big blind (default: 2)", wholeNumber(1, bet))
    .option('--ante <chips>', "hold'em's ante (default: 0)", wholeNumber(0, bet))
    .option('--must-play', 'nobody may sit a hand out, as in a contest')
    .option('--decks <count>', 'decks in HighLow Sum, 1 to 4 (default: 1)', Number)
    .option('--carry-over', "put each deal's cards behind the rest instead of shuffling all")
    .option(
      '--stack <chips>',
      "each bot's chips as a hand starts (default: 5 maximum bets, or 100 big blinds)",
      wholeNumber(1, stack),
    )
    .option(
      '--turn-seconds <seconds>',
      'how long a bot may take to answer',
      wholeNumber(1, TURN_SECONDS.max),
      TURN_SECONDS.min,
    )
    .option(
      '--forgive',
      'count a failed decision and play it as if time had run out, instead of ending the run',
    )
    .option('--records <folder>', 'save each hand there, as a file for baize verify')
    .option('--csv <file>', 'also write the ranking there, for a spreadsheet')
    .option('--force', 'replace that file if it exists')
    .option('--json', 'print the result as JSON')
    .addHelpText(
      'after',
      `${BOT_HELP}

Examples:
  baize simulate highlow mine.js builtin random --hands 100000 --seed 1
  baize simulate pontoon "exec:python3 bot.py" builtin
  baize simulate holdem club/*.js --forgive --csv league.csv`,
    )
    .action((game: GameId, sources: BotSource[], flags: Flags, command: Command) =>
      inThisTerminal((terminal) => run(game, sources, flags, command, terminal)),
    );
}
