import type { GameOptions, RulesRequest } from '../../hand/rules.js';
import { type Refusal, refuse } from '../../refusal.js';

export const DEFAULT_BLINDS = { smallBlind: 1, bigBlind: 2, ante: 0 } as const;
export const BUY_IN_BIG_BLINDS = { min: 20, max: 100 } as const;
/** The house backs the bots, so winnings from deeper stacks would say more about the stacks than the player. */
export const RANKED_BUY_IN = 500;
/** A full table of such stacks still fits in one balance. */
const MAX_BUY_IN = 100_000_000;

/** A blind or a buy-in that is left out follows from the one that is given. */
export function resolve(request: RulesRequest, ceiling: number): GameOptions | Refusal {
  const { ante = DEFAULT_BLINDS.ante, freeChips = false } = request;
  const bigBlind =
    request.bigBlind ?? Math.min(2 * (request.smallBlind ?? DEFAULT_BLINDS.smallBlind), ceiling);
  const smallBlind = request.smallBlind ?? Math.max(1, Math.floor(bigBlind / 2));
  const most = Math.max(bigBlind, Math.min(BUY_IN_BIG_BLINDS.max * ceiling, MAX_BUY_IN));
  const minBuyIn = request.minBuyIn ?? Math.min(BUY_IN_BIG_BLINDS.min * bigBlind, request.maxBuyIn ?? most);
  const maxBuyIn = request.maxBuyIn ?? Math.max(Math.min(BUY_IN_BIG_BLINDS.max * bigBlind, most), minBuyIn);

  if (Math.max(smallBlind, bigBlind) > ceiling) {
    return refuse('invalid_options.blindCeiling', 'Blinds in this room go up to {ceiling}.', { ceiling });
  }
  if (smallBlind < 1 || smallBlind > bigBlind) {
    return refuse(
      'invalid_options.smallBlind',
      'The small blind must be from 1 to the big blind, {bigBlind}.',
      { bigBlind },
    );
  }
  if (ante < 0 || ante > bigBlind) {
    return refuse('invalid_options.ante', 'The ante must be from 0 to the big blind, {bigBlind}.', {
      bigBlind,
    });
  }
  if (minBuyIn < bigBlind) {
    return refuse('invalid_options.minBuyIn', 'A buy-in must be at least the big blind, {bigBlind}.', {
      bigBlind,
    });
  }
  if (minBuyIn > maxBuyIn)
    return refuse('invalid_options.buyInOrder', 'The minimum buy-in cannot be above the maximum.');
  if (maxBuyIn > most)
    return refuse('invalid_options.maxBuyIn', 'Buy-ins in this room go up to {most}.', { most });
  return { game: 'holdem', smallBlind, bigBlind, ante, minBuyIn, maxBuyIn, freeChips };
}
