// Finds out who a tab is as it opens, and keeps that true as it sleeps, wakes and is left alone.
import { t } from '@lingui/core/macro';
import { earlierGuests, isEarlierGuest } from './guests.js';
import { hasLapsed, noteClosing, notePresence } from './lapse.js';
import { leaveTab } from './leaving.js';
import { notify } from './notices.js';
import { clearPersonal, rereadPersonal } from './personal.js';
import { askToEnter, currentRoom, guardHistory, moveTo, openRoom, release, revoke } from './session.js';
import * as tokens from './tokens.js';

const LAPSE_CHECK_MS = 30_000;

const isLapsed = (token: string | null): token is string =>
  !!token && token !== tokens.remembered() && hasLapsed();

function explainLapse(token: string): void {
  if (isEarlierGuest(token)) void askToEnter('earlierGuest');
  else notify({ text: t`This tab was left alone for a while, so it has been logged out.` });
}

/** Each tab may have a session of its own, which only it can end. True if it has ended this one. */
function endIfOver(): boolean {
  const { token } = currentRoom();
  if (token && tokens.hasLoggedOut(token)) {
    moveTo(openRoom(null));
    void revoke(token);
    notify({ text: t`You have logged out in another tab.` });
  } else if (isLapsed(token)) {
    leaveTab();
    explainLapse(token);
  }
  return token !== currentRoom().token;
}

function wake(): void {
  if (endIfOver()) return;
  tokens.noteUse(currentRoom().token);
  currentRoom().wake();
}

/** A document that Back brings out of the browser's cache still shows whoever was there when it was left. */
function comeBack(): void {
  if ((tokens.ownToken() ?? '') !== (currentRoom().token ?? '')) return location.reload();
  wake();
  notePresence();
}

function openFirstRoom(): void {
  const own = tokens.ownToken();
  if (isLapsed(own)) {
    tokens.saveToken(null);
    clearPersonal();
    moveTo(openRoom(null));
    release(own);
    return explainLapse(own);
  }
  const token = (own ?? tokens.remembered()) || null;
  if (token && own === null) tokens.saveToken(token);
  moveTo(openRoom(token));
  endIfOver();
  if (own === null && !token && earlierGuests().length > 0) void askToEnter('earlierGuest');
}

/** Call once, before the page is drawn, so that these listeners run before the router's. */
export function startSession(): void {
  openFirstRoom();

  // The router announces its own changes of address under the first two names.
  for (const name of ['pushState', 'replaceState', 'popstate']) addEventListener(name, guardHistory);
  for (const name of ['pointerdown', 'keydown', 'wheel'])
    addEventListener(name, () => endIfOver() || notePresence(), { capture: true, passive: true });
  setInterval(endIfOver, LAPSE_CHECK_MS);
  document.addEventListener('visibilitychange', () => document.hidden || wake());
  addEventListener('online', wake);
  addEventListener('storage', () => endIfOver() || rereadPersonal());
  addEventListener('pageshow', ({ persisted }) => persisted && comeBack());
  addEventListener('pagehide', () => {
    tokens.noteUse(null);
    noteClosing();
  });
}
