import { games } from '../games/index.js';
import type { GameId, HandRules } from '../hand/types.js';
import { type Refusal, refuse } from '../refusal.js';

/** What a host can change while the table is open. */
export interface TableSwitches {
  chat: boolean;
  spectators: boolean;
  hints: boolean;
}

export interface TableOptions extends HandRules, TableSwitches {
  name: string;
  seats: number;
  turnSeconds: number;
  carryOver: boolean;
  private: boolean;
}

export type TableRequest = Partial<TableOptions> & { game: GameId };

export const DEFAULT_BETS = { minBet: 1, maxBet: 100, dealerBet: 10 } as const;
export const TURN_SECONDS = { min: 10, default: 30, max: 300 } as const;

/** The dealer can be beaten, so winnings at higher limits would say more about the limits than the player. */
export const isRanked = ({ maxBet }: HandRules): boolean => maxBet <= DEFAULT_BETS.maxBet;

function problemWith(options: TableOptions, betCeiling: number): string | null {
  const { title, maxPlayers, decks, carriesOver } = games[options.game];
  const { minBet, maxBet, dealerBet, seats, turnSeconds } = options;
  if (seats < 1 || seats > maxPlayers) return `${title} seats 1 to ${maxPlayers} players.`;
  if (minBet < 1) return 'The minimum bet must be at least 1.';
  if (Math.max(minBet, maxBet) > betCeiling) return `Bets in this room go up to ${betCeiling}.`;
  if (minBet > maxBet) return 'The minimum bet cannot be above the maximum.';
  if (dealerBet < minBet || dealerBet > maxBet) {
    return `The dealer bet must lie between the minimum and the maximum (${minBet} to ${maxBet}).`;
  }
  if (!decks.includes(options.decks)) return `The number of decks in ${title} is ${decks.join(' or ')}.`;
  if (options.carryOver && !carriesOver) return `${title} is shuffled for each hand.`;
  if (turnSeconds < TURN_SECONDS.min || turnSeconds > TURN_SECONDS.max) {
    return `The turn clock must be ${TURN_SECONDS.min} to ${TURN_SECONDS.max} seconds.`;
  }
  return null;
}

/** Fills in the defaults and checks that the options fit together. */
export function resolveOptions(
  request: TableRequest,
  betCeiling: number,
): { ok: true; options: TableOptions } | Refusal {
  const game = games[request.game];
  const minBet = request.minBet ?? DEFAULT_BETS.minBet;
  const maxBet = request.maxBet ?? Math.max(minBet, Math.min(DEFAULT_BETS.maxBet, betCeiling));
  const options: TableOptions = {
    game: request.game,
    name: request.name ?? game.title,
    seats: request.seats ?? game.maxPlayers,
    minBet,
    maxBet,
    dealerBet: request.dealerBet ?? Math.max(minBet, Math.min(DEFAULT_BETS.dealerBet, maxBet)),
    decks: request.decks ?? game.decks[0],
    carryOver: request.carryOver ?? false,
    turnSeconds: request.turnSeconds ?? TURN_SECONDS.default,
    private: request.private ?? false,
    chat: request.chat ?? true,
    spectators: request.spectators ?? true,
    hints: request.hints ?? true,
  };
  const problem = problemWith(options, betCeiling);
  return problem ? refuse('invalid_options', problem) : { ok: true, options };
}
