// The ways in which a person leaves a tab of their own accord.
import { moveTo, currentRoom, openRoom, release, revoke } from './session.js';
import * as tokens from './tokens.js';

/** Frees this tab alone. A guest can carry on later, and whoever chose to stay logged in still is in other tabs. */
export function leaveTab(): void {
  const { token } = currentRoom();
  moveTo(openRoom(null));
  if (token) release(token);
}

/** Logs this tab's account out in all of the browser's tabs, or with `everywhere` on every device. */
export async function logOut({ everywhere = false } = {}): Promise<void> {
  const room = currentRoom();
  const { token } = room;
  if (!token) return;
  // "Everywhere" must not seem to have worked when it hasn't, so it waits for the server.
  if (everywhere) await room.request('DELETE /api/sessions', {});
  tokens.announceLogOut(token);
  if (room === currentRoom()) moveTo(openRoom(null));
  const isOwn = (other: string | null): other is string =>
    other !== null && tokens.accountIdOf(other) === tokens.accountIdOf(token);
  await Promise.all([...new Set([token, tokens.remembered()])].filter(isOwn).map(revoke));
}
