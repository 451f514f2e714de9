import type { Failure, RefillOffer, Reply } from '@baize/protocol';
import { balanceNeeded, refuse, type TableOptions } from '@baize/rules';
import type { Limits } from '../base/limits.js';
import { type AccountBalance, nextRefillAt } from './account.js';
import { type AccountWithStakes, editAccount, NO_SUCH_PLAYER, readAccount } from './directory.js';
import type { AccountSources } from './log-in.js';
import type { Caller } from './sessions.js';

/** A refill is open to an account that has nothing at stake and cannot meet the minimum of its tables (or 1). */
function refusalToRefill(
  { account, chips, staked }: AccountWithStakes,
  tables: TableOptions[],
  limits: Limits,
): Failure | null {
  const needed = Math.min(limits.refillTo, Math.max(1, ...tables.map(balanceNeeded)));
  if (chips >= needed)
    return refuse(
      'refill_not_open.enough',
      'A refill is for those with fewer than {needed, plural, one {# chip} other {# chips}}.',
      { needed },
    );
  if (staked > 0 && tables.some((options) => 'freeChips' in options && !options.freeChips))
    return refuse(
      'refill_not_open.in_stack',
      'You still have chips on a table. A refill opens once they are gone.',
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
  tables: TableOptions[],
): Promise<RefillOffer> {
  const player = await readAccount(store, caller.account.id);
  return { refusal: player ? refusalToRefill(player, tables, settings.limits) : NO_SUCH_PLAYER };
}

export const refill = (
  { store, settings: { limits } }: AccountSources,
  caller: Caller,
  tables: TableOptions[],
): Promise<Reply<AccountBalance>> =>
  editAccount(
    store,
    caller.account.id,
    (player) =>
      refusalToRefill(player, tables, limits) ?? {
        after: { ...player.account, refilledAt: new Date().toISOString() },
        byOwner: true,
        ifChips: { balance: player.chips, staked: player.staked },
        transfer: { amount: limits.refillTo - player.chips, reason: 'refill' },
      },
  );
