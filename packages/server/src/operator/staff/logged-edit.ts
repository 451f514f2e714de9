// What all of an operator's changes to an account share.
import type { ErrorCode } from '@baize/protocol';
import { itemAt, refuse } from '@baize/rules';
import type { z } from 'zod';
import type { StoredAccount } from '../../accounts/account.js';
import { type AccountWithStakes, type Edit, editAccount } from '../../accounts/directory.js';
import { Refused } from '../../base/failures.js';
import { requirePlayer, type Who } from './player-report.js';
import type { Operator } from './staff-log.js';

export const refusal = (message: string, code: ErrorCode = 'invalid_request'): Refused =>
  new Refused(refuse(code, message));

export function checked<T>(schema: z.ZodType<T>, value: unknown, what: string): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { path, message } = itemAt(result.error.issues, 0);
  throw refusal(`The ${path.join('.') || what} ${message}.`);
}

/** For what would shut one of the staff out of the console, as when they have ticked everyone. */
export function refuseOwnAccount({ by }: Operator, { id }: StoredAccount, message: string): void {
  if (by?.id === id) throw refusal(message);
}

/** Gives the account as the change left it. `decide` may throw, and is asked again if the account changes meanwhile. */
export async function changePlayer(
  room: Operator,
  who: Who,
  decide: (player: AccountWithStakes) => Edit,
): Promise<AccountWithStakes> {
  const found = await requirePlayer(room, who);
  let { staked } = found;
  const reply = await editAccount(room.store, found.account.id, (player) => {
    staked = player.staked;
    return decide(player);
  });
  if (!reply.ok) throw new Refused(reply);
  return { account: reply.account, chips: reply.chips, staked };
}
