import type { Room } from '@baize/client';
import { invariant } from '@baize/rules';
import type { Questions } from './questions.js';
import { balanceLine } from './results.js';
import { type Screen, toned } from './screen.js';
import { isRefusal } from './visit.js';

/** The person at this terminal. */
export interface Sitter {
  room: Room;
  ask: Questions;
  screen: Screen;
}

/** Says whether the player has the balance that a table needs, after a refill if one is open and wanted. */
export async function affordMinimum(
  { room, ask, screen }: Sitter,
  needed: number,
  tableId: string,
): Promise<boolean> {
  const { account, info } = room.state;
  invariant(account && info, 'a player is logged in');
  if (account.chips >= needed) return true;

  screen.say(toned('yellow', `You have too few chips for this table, whose minimum is ${needed}.`));
  if (info.refillTo < needed) return false;
  const waitMs = account.nextRefillAt ? Date.parse(account.nextRefillAt) - Date.now() : 0;
  if (waitMs > 0) {
    screen.say(`Your next refill is open in ${Math.ceil(waitMs / 60_000)} min.`);
    return false;
  }
  if (!(await ask.yesOrNo('Refill? (Y/N)> '))) return false;
  try {
    const { login, chips } = await room.request('POST /api/me/refill', { tableId });
    screen.say(balanceLine(login, chips));
    // The socket may not have the new balance yet, and the first bet's limits come from it.
    await room.watch(tableId).catch(() => undefined);
    return true;
  } catch (error) {
    if (!isRefusal(error, 'refill_not_open')) throw error;
    // Chips may have come from elsewhere while the question waited.
    if ((room.state.account?.chips ?? 0) >= needed) return true;
    screen.say(error.message);
    return false;
  }
}
