import { games } from '../games/index.js';
import type { GameId } from '../hand/types.js';
import { type Refusal, refuse } from '../refusal.js';
import { resolveOptions, type TableOptions } from '../table/options.js';

export interface ContestOptions {
  name: string;
  game: GameId;
  rounds: number;
  /** In a round. Where the players deal, each table rounds it up to a multiple of its players. */
  hands: number;
  /** The time limit, or null for none. */
  minutes: number | null;
  stack: number;
  minBet: number;
  maxBet: number;
  turnSeconds: number;
  hints: boolean;
  chat: boolean;
  guests: boolean;
  listed: boolean;
  /** The one class whose pupils may enter, or null for anyone. */
  class: string | null;
}

export type ContestRequest = Partial<ContestOptions> & { game: GameId };

export const CONTEST_DEFAULTS = {
  rounds: 3,
  hands: 8,
  minutes: null,
  stack: 500,
  minBet: 1,
  maxBet: 10,
  turnSeconds: 20,
  hints: false,
  chat: true,
  guests: true,
  listed: false,
  class: null,
} as const;

/** The most of each that a contest can have. All its stacks together are still no more than an account may hold. */
export const CONTEST_MAX = {
  entrants: 1000,
  bots: 50,
  rounds: 20,
  hands: 50,
  minutes: 720,
  stack: 1_000_000,
} as const;

/** Whether the deal or the blinds go round the table. Everyone should then have them equally often. */
export const takesTurns = (game: GameId): boolean => games[game].contest.rotates;

export const handsAtTable = (
  { game, hands }: Pick<ContestOptions, 'game' | 'hands'>,
  players: number,
): number => (takesTurns(game) ? Math.ceil(hands / players) * players : hands);

/** The options of a contest's tables, whatever their size. */
export function tableOptionsOf(
  { name, game, minBet, maxBet, turnSeconds, hints, chat }: ContestOptions,
  betCeiling = maxBet,
): { ok: true; options: TableOptions } | Refusal {
  // The players deal wherever they can, since what the house's dealer loses there depends on a table's size.
  const dealer = games[game].playersCanDeal ? 'players' : 'house';
  return resolveOptions({ name, game, dealer, minBet, maxBet, turnSeconds, hints, chat }, betCeiling);
}

function refusalOf({ rounds, hands, minutes, stack, minBet }: ContestOptions): Refusal | null {
  const isWithin = (value: number, max: number) => Number.isInteger(value) && value >= 1 && value <= max;
  const max = CONTEST_MAX;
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
  if (stack < minBet)
    return refuse('invalid_options.short_stack', 'The stack cannot be below the minimum bet of {minBet}.', {
      minBet,
    });
  return null;
}

/** Fills in the defaults and checks that the options fit together. */
export function resolveContestOptions(
  request: ContestRequest,
  betCeiling: number,
): { ok: true; options: ContestOptions } | Refusal {
  const minBet = request.minBet ?? CONTEST_DEFAULTS.minBet;
  const options: ContestOptions = {
    name: request.name ?? `${games[request.game].title} contest`,
    game: request.game,
    rounds: request.rounds ?? CONTEST_DEFAULTS.rounds,
    hands: request.hands ?? CONTEST_DEFAULTS.hands,
    minutes: request.minutes ?? CONTEST_DEFAULTS.minutes,
    stack: request.stack ?? CONTEST_DEFAULTS.stack,
    minBet,
    maxBet: request.maxBet ?? Math.max(minBet, Math.min(CONTEST_DEFAULTS.maxBet, betCeiling)),
    turnSeconds: request.turnSeconds ?? CONTEST_DEFAULTS.turnSeconds,
    hints: request.hints ?? CONTEST_DEFAULTS.hints,
    chat: request.chat ?? CONTEST_DEFAULTS.chat,
    guests: !request.class && (request.guests ?? CONTEST_DEFAULTS.guests),
    listed: request.listed ?? CONTEST_DEFAULTS.listed,
    class: request.class ?? CONTEST_DEFAULTS.class,
  };
  const table = tableOptionsOf(options, betCeiling);
  if (!table.ok) return table;
  return refusalOf(options) ?? { ok: true, options };
}
