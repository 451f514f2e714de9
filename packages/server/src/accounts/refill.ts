import type { Failure, RefillOffer, Reply } from '@baize/protocol';
import { refuse } from '@baize/rules';
import type { Limits } from '../base/limits.js';
import { type AccountBalance, nextRefillAt } from './account.js';
import { type AccountWithStakes, editAccount, NO_SUCH_PLAYER, readAccount } from './directory.js';
import type { AccountSources } from './log-in.js';
import type { Caller } from './sessions.js';

/** A refill is open to an account that has nothing at stake and cannot meet the minimum of a table that it is at (or 1). */
function refusalToRefill(
  { account, chips, staked }: AccountWithStakes,
  minBets: number[],
  limits: Limits,
): Failure | null {
  const needed = Math.min(limits.refillTo, Math.max(1, ...minBets));
  if (chips >= needed)
    return refuse(
      'refill_not_open.enough',
      'A refill is for those with fewer than {needed, plural, one {# chip} other {# chips}}.',
      { needed },
    );
  if (staked > 0) return refuse('refill_not_open.in_hand', 'You have chips in a hand. Wait for it to end.');
  const retryAfterMs = (nextRefillAt(account, limits)?.getTime() ?? 0) - Date.now();
  if (retryAfterMs <= 0) return null;
  const seconds = Math.ceil(retryAfterMs / 1000);
  const refusal =
    seconds > 90
      ? refuse('refill_not_open.minutes', 'Your next refill opens in {minutes} minutes.', {
          minutes: Math.ceil(seconds / 60),
        })
      : refuse(
          'refill_not_open.too_soon',
          'Your next refill opens in {seconds, plural, one {a second} other {# seconds}}.',
          { seconds },
        );
  return { ...refusal, retryAfterMs };
}

export async function refillOffer(
  { store, settings }: AccountSources,
  caller: Caller,
  minBets: number[],
): Promise<RefillOffer> {
  const player = await readAccount(store, caller.account.id);
  return { refusal: player ? refusalToRefill(player, minBets, settings.limits) : NO_SUCH_PLAYER };
}

export const refill = (
  { store, settings: { limits } }: AccountSources,
  caller: Caller,
  minBets: number[],
): Promise<Reply<AccountBalance>> =>
  editAccount(
    store,
    caller.account.id,
    (player) =>
      refusalToRefill(player, minBets, limits) ?? {
        after: { ...player.account, refilledAt: new Date().toISOString() },
        byOwner: true,
        ifChips: { balance: player.chips, staked: player.staked },
        transfer: { amount: limits.refillTo - player.chips, reason: 'refill' },
      },
  );
