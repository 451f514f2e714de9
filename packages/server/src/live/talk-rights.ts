import { type Failure, refusalToChat } from '@baize/protocol';
import type { FullContest } from '@baize/rules';
import { isStaff } from '../accounts/account.js';
import { readAccount } from '../accounts/directory.js';
import { BANNED, SESSION_EXPIRED } from '../accounts/session-ends.js';
import type { Settings } from '../base/settings.js';
import type { Throttles } from '../limits/table.js';
import { readControls } from '../redis/room-controls.js';
import type { Store } from '../redis/store.js';
import type { Audience } from '../tables/audience.js';

/** How an account stands where it wants to talk. */
type Standing = Parameters<typeof refusalToChat>[0]['table'];

export const standingAt = ({ chat, barred }: Audience, playerId: string): Standing => ({
  chat,
  removed: barred.includes(playerId),
});

/** A contest's code is on the wall and its host can remove only entrants, so nobody else may talk. */
export const standingIn = ({ options, host, entries, barred }: FullContest, playerId: string): Standing => ({
  chat: options.chat,
  outsider:
    host.playerId !== playerId &&
    (barred.includes(playerId) || !entries.some((entry) => entry.playerId === playerId)),
});

/**
 * Comes before a line or a reaction, and counts it. The account and the room's switches are read afresh, so that a
 * change holds on every node at once.
 */
export async function refusalToTalk(
  { store, settings, throttles }: { store: Store; settings: Settings; throttles: Throttles },
  playerId: string,
  standing: Standing,
): Promise<Failure | null> {
  const [player, room] = await Promise.all([readAccount(store, playerId), readControls(store, settings)]);
  if (!player) return SESSION_EXPIRED;
  if (player.account.banned) return BANNED;
  const account = { muted: player.account.muted === true, staff: isStaff(player.account) };
  return refusalToChat({ account, room, table: standing }) ?? throttles.chat.take({ key: playerId });
}
