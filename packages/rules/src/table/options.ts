import { games } from '../games/index.js';
import { type GameOptions, type HandRules, hasHouse, type RulesRequest } from '../hand/rules.js';
import { type Refusal, refuse } from '../refusal.js';

/** What a host can change while the table is open. */
export interface TableSwitches {
  chat: boolean;
  spectators: boolean;
  hints: boolean;
}

/** The options that a table of any game has. */
interface TableSettings extends TableSwitches {
  name: string;
  seats: number;
  turnSeconds: number;
  private: boolean;
  /** No first hand until the host starts it. */
  waitForHost?: boolean;
}

export type TableOptions = TableSettings & GameOptions;
export type TableRequest = Partial<TableSettings> & RulesRequest;

export const TURN_SECONDS = { min: 10, default: 30, max: 300 } as const;

/** How many may sit at a table. It takes the least of them to play a hand. */
export function seatRange({ game, dealer }: Pick<HandRules, 'game' | 'dealer'>): {
  min: number;
  max: number;
} {
  const dealersSeat = dealer === 'players' ? 1 : 0;
  return { min: games[game].minPlayers + dealersSeat, max: games[game].maxPlayers + dealersSeat };
}

/** Refuses what the game does not offer. */
function refusalOfWishes(request: TableRequest): Refusal | null {
  const { title, playersCanDeal, decks, carriesOver, stakeOptions } = games[request.game];
  const option = Object.values(games)
    .flatMap((game) => game.stakeOptions)
    .find((name) => request[name] !== undefined && !stakeOptions.includes(name));
  if (option) return refuse('invalid_options.foreign', '{title} has no option {option}.', { title, option });
  if (request.dealer === 'players' && !playersCanDeal) {
    return hasHouse({ game: request.game })
      ? refuse('invalid_options.houseDeals', 'In {title} the house always deals.', { title })
      : refuse('invalid_options.noDealer', '{title} has no dealer to choose.', { title });
  }
  if (!decks.includes(request.decks ?? decks[0])) {
    const range = { title, min: Math.min(...decks), max: Math.max(...decks) };
    return decks.length === 1
      ? refuse('invalid_options.decksFixed', 'The number of decks in {title} is {min}.', range)
      : refuse('invalid_options.decks', 'The number of decks in {title} is {min} to {max}.', range);
  }
  return request.carryOver && !carriesOver
    ? refuse('invalid_options.carryOver', '{title} is shuffled for each hand.', { title })
    : null;
}

function refusalOfSettings({ game, dealer, seats, turnSeconds }: TableOptions): Refusal | null {
  const range = { title: games[game].title, ...seatRange({ game, dealer }) };
  if (seats < range.min || seats > range.max) {
    return dealer === 'players'
      ? refuse('invalid_options.dealersSeats', '{title} seats {min} to {max} players when they deal.', range)
      : refuse('invalid_options.seats', '{title} seats {min} to {max} players.', range);
  }
  const { min, max } = TURN_SECONDS;
  return turnSeconds < min || turnSeconds > max
    ? refuse('invalid_options.turnSeconds', 'The turn clock must be {min} to {max} seconds.', { min, max })
    : null;
}

/** Fills in the defaults and checks that the options fit together. */
export function resolveOptions(
  request: TableRequest,
  betCeiling: number,
): { ok: true; options: TableOptions } | Refusal {
  const game = games[request.game];
  const own = refusalOfWishes(request) ?? game.resolve(request, betCeiling);
  if ('ok' in own) return own;
  const options: TableOptions = {
    ...own,
    name: request.name ?? game.title,
    seats: request.seats ?? seatRange(request).max,
    turnSeconds: request.turnSeconds ?? TURN_SECONDS.default,
    private: request.private ?? false,
    waitForHost: request.waitForHost ?? false,
    chat: request.chat ?? true,
    spectators: request.spectators ?? true,
    hints: request.hints ?? true,
  };
  return refusalOfSettings(options) ?? { ok: true, options };
}
