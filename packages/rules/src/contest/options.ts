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

export const TABLE_SIZE = 5;

/** Wherever they can, since what the house's dealer loses there depends on a table's size. */
export const playersDeal = (game: GameId): boolean => games[game].playersCanDeal;

/** So that everyone deals equally often. */
export const handsAtTable = (
  { game, hands }: Pick<ContestOptions, 'game' | 'hands'>,
  players: number,
): number => (playersDeal(game) ? Math.ceil(hands / players) * players : hands);

/** The options of a contest's tables, whatever their size. */
export function tableOptionsOf(
  { name, game, minBet, maxBet, turnSeconds, hints, chat }: ContestOptions,
  betCeiling = maxBet,
): { ok: true; options: TableOptions } | Refusal {
  const dealer = playersDeal(game) ? 'players' : 'house';
  return resolveOptions({ name, game, dealer, minBet, maxBet, turnSeconds, hints, chat }, betCeiling);
}

function problemWith({ rounds, hands, minutes, stack, minBet }: ContestOptions): string | null {
  const isWithin = (value: number, max: number) => Number.isInteger(value) && value >= 1 && value <= max;
  if (!isWithin(rounds, CONTEST_MAX.rounds)) return `A contest has 1 to ${CONTEST_MAX.rounds} rounds.`;
  if (!isWithin(hands, CONTEST_MAX.hands)) return `A round has 1 to ${CONTEST_MAX.hands} hands.`;
  if (minutes !== null && !isWithin(minutes, CONTEST_MAX.minutes))
    return `The time limit must be 1 to ${CONTEST_MAX.minutes} minutes.`;
  if (!isWithin(stack, CONTEST_MAX.stack)) return `The stack must be 1 to ${CONTEST_MAX.stack} chips.`;
  if (stack < minBet) return `The stack cannot be below the minimum bet of ${minBet}.`;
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
  const problem = problemWith(options);
  return problem ? refuse('invalid_options', problem) : { ok: true, options };
}
