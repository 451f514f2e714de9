import { games } from '../games/index.js';
import type { GameId, Stakes } from '../hand/rules.js';
import { type Refusal, refuse } from '../refusal.js';
import { resolveOptions, type TableOptions } from '../table/options.js';
import { CONTEST_DEFAULTS, CONTEST_MAX, KNOCKOUT_DEFAULTS, LEVEL_SECONDS } from './bounds.js';
import { leastStakeOf, stakesAt } from './knockout/levels.js';

export type ContestFormat = 'rounds' | 'knockout';

interface ContestSettings {
  name: string;
  game: GameId;
  /** Missing in contests in rounds that were stored before there was a choice. */
  format?: ContestFormat;
  /** A knockout goes by neither of these two. */
  rounds: number;
  /** In a round. Where the deal or the blinds go round, each table rounds it up to a multiple of its players. */
  hands: number;
  /** Only a knockout has these two. */
  levelSeconds?: number;
  /** How often someone who is out, or withdrew, may come back while entry is open. */
  reentries?: number;
  /** The time limit, or null for none. */
  minutes: number | null;
  stack: number;
  turnSeconds: number;
  hints: boolean;
  chat: boolean;
  guests: boolean;
  listed: boolean;
  /** The one class whose pupils may enter, or null for anyone. */
  class: string | null;
}

/** In a knockout, the stakes are those of level 1. */
export type ContestOptions = ContestSettings & Stakes;

type StakeName = 'minBet' | 'maxBet' | 'smallBlind' | 'bigBlind' | 'ante';
export type ContestRequest = Partial<ContestSettings & Record<StakeName, number>> & { game: GameId };

/** Whether the deal or the blinds go round the table. Everyone should then have them equally often. */
export const takesTurns = (game: GameId): boolean => games[game].contest.rotates;

export const hasBlinds = (game: GameId): boolean => games[game].stakeOptions.includes('bigBlind');

export const handsAtTable = (
  { game, hands }: Pick<ContestOptions, 'game' | 'hands'>,
  players: number,
): number => (takesTurns(game) ? Math.ceil(hands / players) * players : hands);

/** The options of a contest's tables, whatever their size. */
export function tableOptionsOf(
  { name, game, minBet, maxBet, smallBlind, bigBlind, ante, turnSeconds, hints, chat }: ContestRequest,
  betCeiling = Infinity,
): { ok: true; options: TableOptions } | Refusal {
  // The players deal wherever they can, since what the house's dealer loses there depends on a table's size.
  const dealer = games[game].playersCanDeal ? 'players' : undefined;
  const stakes = { minBet, maxBet, smallBlind, bigBlind, ante };
  return resolveOptions({ name, game, dealer, ...stakes, turnSeconds, hints, chat }, betCeiling);
}

/** A stake that is left out follows from the one that is given. */
function usualStakes({ game, minBet = CONTEST_DEFAULTS.minBet, ...given }: ContestRequest, ceiling: number) {
  if (!hasBlinds(game))
    return { maxBet: given.maxBet ?? Math.max(minBet, Math.min(CONTEST_DEFAULTS.maxBet, ceiling)) };
  const isGiven = (given.smallBlind ?? given.bigBlind) !== undefined;
  return isGiven ? {} : { bigBlind: Math.min(CONTEST_DEFAULTS.bigBlind, ceiling) };
}

const isWithin = (value: number, max: number, min = 1) =>
  Number.isInteger(value) && value >= min && value <= max;

function refusalOfKnockout({ format, levelSeconds, reentries, stack }: ContestOptions): Refusal | null {
  if (format !== 'knockout') {
    if ((levelSeconds ?? reentries) === undefined) return null;
    return refuse('invalid_options.not_knockout', 'Only a knockout has levels and re-entries.');
  }
  if (!isWithin(levelSeconds ?? 0, LEVEL_SECONDS.max, LEVEL_SECONDS.min))
    return refuse('invalid_options.level', 'A level lasts {min} to {max} seconds.', LEVEL_SECONDS);
  if (!isWithin(reentries ?? 0, CONTEST_MAX.reentries, 0))
    return refuse('invalid_options.reentries', 'A knockout allows 0 to {max} re-entries.', {
      max: CONTEST_MAX.reentries,
    });
  const max = Math.floor(CONTEST_MAX.stack / (1 + (reentries ?? 0)));
  if (stack <= max) return null;
  return refuse(
    'invalid_options.reentry_stack',
    'With that many re-entries, the stack can be {max} chips at most.',
    { max },
  );
}

function refusalOf(options: ContestOptions): Refusal | null {
  const { rounds, hands, minutes, stack } = options;
  const max = CONTEST_MAX;
  const least = leastStakeOf(options);
  if (!isWithin(rounds, max.rounds))
    return refuse('invalid_options.rounds', 'A contest has 1 to {max} rounds.', { max: max.rounds });
  if (!isWithin(hands, max.hands))
    return refuse('invalid_options.hands', 'A round has 1 to {max} hands.', { max: max.hands });
  if (minutes !== null && !isWithin(minutes, max.minutes))
    return refuse('invalid_options.minutes', 'The time limit must be 1 to {max} minutes.', {
      max: max.minutes,
    });
  if (!isWithin(stack, max.stack))
    return refuse('invalid_options.stack', 'The stack must be 1 to {max} chips.', { max: max.stack });
  if (stack >= least) return refusalOfKnockout(options);
  return 'bigBlind' in options
    ? refuse('invalid_options.stack_below_blind', 'The stack cannot be below the big blind of {least}.', {
        least,
      })
    : refuse('invalid_options.stack_below_bet', 'The stack cannot be below the minimum bet of {least}.', {
        least,
      });
}

/** Fills in the defaults and checks that the options fit together. */
export function resolveContestOptions(
  request: ContestRequest,
  betCeiling: number,
): { ok: true; options: ContestOptions } | Refusal {
  const { game, format = 'rounds' } = request;
  const usual = format === 'knockout' ? KNOCKOUT_DEFAULTS : null;
  const levelSeconds = request.levelSeconds ?? usual?.levelSeconds;
  const reentries = request.reentries ?? usual?.reentries;
  const settings: ContestSettings = {
    name: request.name ?? `${games[game].title} contest`,
    game,
    format,
    rounds: request.rounds ?? CONTEST_DEFAULTS.rounds,
    hands: request.hands ?? CONTEST_DEFAULTS.hands,
    ...(levelSeconds !== undefined && { levelSeconds }),
    ...(reentries !== undefined && { reentries }),
    minutes: request.minutes ?? CONTEST_DEFAULTS.minutes,
    stack: request.stack ?? CONTEST_DEFAULTS.stack,
    turnSeconds: request.turnSeconds ?? CONTEST_DEFAULTS.turnSeconds,
    hints: request.hints ?? CONTEST_DEFAULTS.hints,
    chat: request.chat ?? CONTEST_DEFAULTS.chat,
    guests: !request.class && (request.guests ?? CONTEST_DEFAULTS.guests),
    listed: request.listed ?? CONTEST_DEFAULTS.listed,
    class: request.class ?? CONTEST_DEFAULTS.class,
  };
  const table = tableOptionsOf({ ...request, ...usualStakes(request, betCeiling), ...settings }, betCeiling);
  if (!table.ok) return table;
  const options: ContestOptions = { ...settings, ...stakesAt(table.options, 1) };
  return refusalOf(options) ?? { ok: true, options };
}
