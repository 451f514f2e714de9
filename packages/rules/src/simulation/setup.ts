import { GAME_IDS, games } from '../games/index.js';
import type { HandRecord } from '../hand/record.js';
import { resolveOptions, type TableOptions, type TableRequest } from '../table/options.js';
import type { Bot } from './contestants.js';

export const MAX_SIMULATED = { hands: 1_000_000_000, bet: 1_000_000, stack: 1_000_000_000 } as const;
/** With this many maximum bets, nobody runs short in a hand. */
const STACK_IN_BETS = 5;

export interface Simulation extends Pick<
  TableRequest,
  'game' | 'dealer' | 'minBet' | 'maxBet' | 'dealerBet' | 'decks' | 'carryOver'
> {
  bots: Bot[];
  /** Rounded up to a whole number of deals. */
  hands: number;
  seed: string | number;
  /** Each bot's chips at the start of every hand. */
  stack?: number;
  /** Is given each hand as it ends. Play waits for a promise that it returns. */
  onHand?: (record: HandRecord) => unknown;
}

export type SimulatedTable = TableOptions & { stack: number };

function checkWhole(what: string, value: unknown, min: number, max: number): void {
  if (typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max) return;
  throw new RangeError(`${what} must be a whole number from ${min} to ${max}.`);
}

/** The table that a simulation is played at. Throws if its options don't fit together. */
export function tableFor(simulation: Omit<Simulation, 'bots'>, seats: number): SimulatedTable {
  const { game, dealer, minBet, maxBet, dealerBet, decks, carryOver, hands, seed } = simulation;
  if (!GAME_IDS.includes(game)) throw new RangeError(`The game must be ${GAME_IDS.join(' or ')}.`);
  if (![undefined, 'house', 'players'].includes(dealer))
    throw new RangeError('The dealer must be house or players.');
  if (!['string', 'number'].includes(typeof seed)) throw new TypeError('The seed must be a number or text.');
  checkWhole('The number of hands', hands, 1, MAX_SIMULATED.hands);
  for (const bet of [minBet, maxBet, dealerBet]) checkWhole('A bet', bet ?? 1, 1, MAX_SIMULATED.bet);
  const resolved = resolveOptions(
    { game, dealer, seats, minBet, maxBet, dealerBet, decks, carryOver },
    MAX_SIMULATED.bet,
  );
  if (!resolved.ok) throw new RangeError(resolved.message);
  const { options } = resolved;
  const stack = simulation.stack ?? STACK_IN_BETS * options.maxBet;
  checkWhole('The stack', stack, options.minBet, MAX_SIMULATED.stack);
  return { ...options, name: `${games[game].title} simulation`, stack };
}
