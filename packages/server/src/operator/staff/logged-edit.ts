// What all of an operator's changes to an account share.
import { type Failure, parse } from '@baize/protocol';
import type { z } from 'zod';
import type { StoredAccount } from '../../accounts/account.js';
import { type AccountWithStakes, type Edit, editAccount } from '../../accounts/directory.js';
import { Refused } from '../../base/failures.js';
import { requirePlayer, type Who } from './player-report.js';
import type { Operator } from './staff-log.js';

export function checked<T>(schema: z.ZodType<T>, value: unknown, field: string): T {
  const parsed = parse(schema, value, field);
  if (!parsed.ok) throw new Refused(parsed);
  return parsed.data;
}

/** For what would shut one of the staff out of the console, as when they have ticked everyone. */
export function refuseOwnAccount({ by }: Operator, { id }: StoredAccount, refusal: Failure): void {
  if (by?.id === id) throw new Refused(refusal);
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
