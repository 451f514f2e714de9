// What HighLow Sum and Pontoon have in common: a hand is the sum of its cards, and bets come from a balance, within limits.
import type { Card } from '../cards.js';
import type { Game } from '../hand/game.js';
import type { GameOptions, RulesRequest, SumRules } from '../hand/rules.js';
import { type Refusal, refuse } from '../refusal.js';

export const DEFAULT_BETS = { minBet: 1, maxBet: 100, dealerBet: 10 } as const;
/** Dealing costs a player more the higher the bets go: about 6 chips a hand at this maximum, and 60 at 100. */
export const PLAYERS_DEAL_MAX_BET = 10;

function resolveLimits(
  game: SumRules['game'],
  request: RulesRequest,
  decks: number,
  ceiling: number,
): GameOptions | Refusal {
  const { dealer = 'house', minBet = DEFAULT_BETS.minBet, carryOver = false } = request;
  const usualMaxBet = dealer === 'players' ? PLAYERS_DEAL_MAX_BET : DEFAULT_BETS.maxBet;
  const maxBet = request.maxBet ?? Math.max(minBet, Math.min(usualMaxBet, ceiling));
  const dealerBet = request.dealerBet ?? Math.max(minBet, Math.min(DEFAULT_BETS.dealerBet, maxBet));
  if (minBet < 1) return refuse('invalid_options.minBet', 'The minimum bet must be at least 1.');
  if (Math.max(minBet, maxBet) > ceiling) {
    return refuse('invalid_options.ceiling', 'Bets in this room go up to {ceiling}.', { ceiling });
  }
  if (minBet > maxBet)
    return refuse('invalid_options.betOrder', 'The minimum bet cannot be above the maximum.');
  if (dealerBet < minBet || dealerBet > maxBet) {
    return refuse(
      'invalid_options.dealerBet',
      'The dealer bet must lie between the minimum and the maximum ({minBet} to {maxBet}).',
      { minBet, maxBet },
    );
  }
  return { game, minBet, maxBet, dealerBet, decks: request.decks ?? decks, dealer, carryOver };
}

export const gameOfSums = (
  game: SumRules['game'],
  decks: Game['decks'],
  total: (cards: readonly (Card | null)[]) => number,
) =>
  ({
    decks,
    sharedCards: 0,
    isSealed: false,
    stakeOptions: ['minBet', 'maxBet', 'dealerBet'],
    resolve: (request, ceiling) => resolveLimits(game, request, decks[0], ceiling),
    leastToPlay: ({ mustPlay, minBet }) => (mustPlay ? 1 : minBet),
    balanceNeeded: ({ minBet }) => minBet,
    // The dealer can be beaten, so winnings at higher limits would say more about the limits than the player.
    isRanked: ({ maxBet }) => maxBet <= DEFAULT_BETS.maxBet,
    label: (cards) => (cards.length === 0 ? null : { total: total(cards), partial: cards.includes(null) }),
  }) satisfies Partial<Game<SumRules>>;
