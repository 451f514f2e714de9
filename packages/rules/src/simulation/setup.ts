import { GAME_IDS, games, leastToPlay } from '../games/index.js';
import type { HandRecord } from '../hand/record.js';
import { resolveOptions, seatRange, type TableOptions, type TableRequest } from '../table/options.js';
import type { BotError } from './bot-error.js';
import type { Bot } from './contestants.js';
import type { BotResult } from './standings.js';
import type { Difference } from './statistics.js';

export const MAX_SIMULATED = {
  bots: 200,
  hands: 1_000_000_000,
  bet: 1_000_000,
  stack: 1_000_000_000,
} as const;
/** With this many maximum bets, nobody runs short in a hand. */
const STACK_IN_BETS = 5;

type TableWishes = 'game' | 'seats' | 'dealer' | 'decks' | 'carryOver';
type Stakes = 'minBet' | 'maxBet' | 'dealerBet' | 'smallBlind' | 'bigBlind' | 'ante';

export interface SimulationReport {
  hands: number;
  deals: number;
  /** At each table. */
  seats: number;
  /** In the order given. */
  bots: BotResult[];
  /** One for each pair. All their intervals hold together with a chance of 95% or more. */
  differences: Difference[];
}

export interface Simulation extends Pick<TableRequest, TableWishes | Stakes> {
  bots: Bot[];
  /** Rounded up to a whole number of deals, each of which is played as often as there are bots. */
  hands: number;
  seed: string | number;
  /** Each bot's chips at the start of every hand. */
  stack?: number;
  /** As in a contest, nobody may sit a hand out. */
  mustPlay?: boolean;
  /** A failed decision is counted and played as if time had run out, instead of ending the simulation. */
  forgive?: boolean;
  /** Ends the simulation early, with the report so far. */
  signal?: { readonly aborted: boolean };
  /** Is given each hand as it ends. Play waits for a promise that it returns. */
  onHand?: (record: HandRecord) => unknown;
  /** Is called after each deal of each pass. Play waits for a promise that it returns. */
  onProgress?: (hands: number, reportSoFar: () => SimulationReport) => unknown;
  /** Is told of each failure that is forgiven. */
  onFailure?: (error: BotError) => void;
}

export type SimulatedTable = TableOptions & { stack: number };

function checkWhole(what: string, value: unknown, min: number, max: number): void {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(`${what} must be a whole number from ${min} to ${max}.`);
}

/** The table that a simulation is played at. Throws if its options don't fit together. */
export function tableFor(simulation: Omit<Simulation, 'bots'>, bots: number): SimulatedTable {
  const { game, dealer, decks, carryOver, hands, seed } = simulation;
  const { minBet, maxBet, dealerBet, smallBlind, bigBlind, ante } = simulation;
  if (!GAME_IDS.includes(game)) throw new RangeError(`The game must be one of ${GAME_IDS.join(', ')}.`);
  if (![undefined, 'house', 'players'].includes(dealer))
    throw new RangeError('The dealer must be house or players.');
  if (!['string', 'number'].includes(typeof seed)) throw new TypeError('The seed must be a number or text.');
  if (bots > MAX_SIMULATED.bots) throw new RangeError(`A simulation takes up to ${MAX_SIMULATED.bots} bots.`);
  checkWhole('The number of hands', hands, 1, MAX_SIMULATED.hands);
  for (const bet of [minBet, maxBet, dealerBet, smallBlind, bigBlind, ante || undefined])
    checkWhole('A bet', bet ?? 1, 1, MAX_SIMULATED.bet);
  const seats = simulation.seats ?? Math.min(bots, seatRange({ game, dealer }).max);
  const resolved = resolveOptions(
    { game, dealer, seats, decks, carryOver, minBet, maxBet, dealerBet, smallBlind, bigBlind, ante },
    MAX_SIMULATED.bet,
  );
  if (!resolved.ok) throw new RangeError(resolved.message);
  checkWhole('The number of seats', seats, 1, bots);
  const { options } = resolved;
  const stack = simulation.stack ?? ('maxBet' in options ? STACK_IN_BETS * options.maxBet : options.maxBuyIn);
  checkWhole('The stack', stack, leastToPlay(options), MAX_SIMULATED.stack);
  const name = `${games[game].title} simulation`;
  return { ...options, ...(simulation.mustPlay && { mustPlay: true }), name, stack };
}
