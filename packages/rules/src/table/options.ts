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
  /** No first hand until the host starts it. */
  waitForHost?: boolean;
}

export type TableRequest = Partial<Omit<TableOptions, 'mustPlay'>> & { game: GameId };

export const DEFAULT_BETS = { minBet: 1, maxBet: 100, dealerBet: 10 } as const;
/** Dealing costs a player more the higher the bets go: about 6 chips a hand at this maximum, and 60 at 100. */
export const PLAYERS_DEAL_MAX_BET = 10;
export const TURN_SECONDS = { min: 10, default: 30, max: 300 } as const;

/** The dealer can be beaten, so winnings at higher limits would say more about the limits than the player. */
export const isRanked = ({ maxBet }: HandRules): boolean => maxBet <= DEFAULT_BETS.maxBet;

/** The fewest chips that someone is dealt in with. */
export const leastToPlay = ({ mustPlay, minBet }: HandRules): number => (mustPlay ? 1 : minBet);

/** The balance that it takes to join a table. */
export const balanceNeeded = ({ minBet }: HandRules): number => minBet;

/** How many may sit at a table. It takes the least of them to play a hand. */
export function seatRange({ game, dealer }: Pick<HandRules, 'game' | 'dealer'>): {
  min: number;
  max: number;
} {
  const dealersSeat = dealer === 'players' ? 1 : 0;
  return { min: 1 + dealersSeat, max: games[game].maxPlayers + dealersSeat };
}

function problemWith(options: TableOptions, betCeiling: number): string | null {
  const { title, playersCanDeal, decks, carriesOver } = games[options.game];
  const { minBet, maxBet, dealerBet, seats, turnSeconds } = options;
  const playersDeal = options.dealer === 'players';
  if (playersDeal && !playersCanDeal) return `In ${title} the house always deals.`;
  const { min, max } = seatRange(options);
  if (seats < min || seats > max) {
    return `${title} seats ${min} to ${max} players${playersDeal ? ' when they deal' : ''}.`;
  }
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
  const dealer = request.dealer ?? 'house';
  const usualMaxBet = dealer === 'players' ? PLAYERS_DEAL_MAX_BET : DEFAULT_BETS.maxBet;
  const minBet = request.minBet ?? DEFAULT_BETS.minBet;
  const maxBet = request.maxBet ?? Math.max(minBet, Math.min(usualMaxBet, betCeiling));
  const options: TableOptions = {
    game: request.game,
    name: request.name ?? game.title,
    seats: request.seats ?? seatRange(request).max,
    minBet,
    maxBet,
    dealerBet: request.dealerBet ?? Math.max(minBet, Math.min(DEFAULT_BETS.dealerBet, maxBet)),
    decks: request.decks ?? game.decks[0],
    dealer,
    carryOver: request.carryOver ?? false,
    turnSeconds: request.turnSeconds ?? TURN_SECONDS.default,
    private: request.private ?? false,
    waitForHost: request.waitForHost ?? false,
    chat: request.chat ?? true,
    spectators: request.spectators ?? true,
    hints: request.hints ?? true,
  };
  const problem = problemWith(options, betCeiling);
  return problem ? refuse('invalid_options', problem) : { ok: true, options };
}
