// Where a tab keeps its log-in. The tab's own token is in sessionStorage. localStorage holds the token that new tabs
// start with, a note from each open tab of which session it uses, and a mark of each account's last logging out.
import { forgetGuest } from './guests.js';
import { ifAllowed } from './storage.js';

const OWN = 'baize.1.token';
const REMEMBERED = 'baize.1.remembered';
const LOGGED_OUT = 'baize.1.loggedOut';
const TAB = 'baize.1.tab.';
/** A tab that crashed never takes its note back. */
const NOTE_LIFE_MS = 24 * 3_600_000;

const noteKey = TAB + crypto.getRandomValues(new Uint32Array(2)).join('-');

/** Enough to tell sessions apart, and too little to use one. */
const markOf = (token: string): string => token.slice(-6);

export const accountIdOf = (token: string): string => token.replace(/\..*/, '');

const lastLogOutOf = (token: string) => localStorage.getItem(`${LOGGED_OUT}.${accountIdOf(token)}`) ?? '';

export const remembered = (): string | null => ifAllowed(() => localStorage.getItem(REMEMBERED));

/** This tab's token from before a reload. Null for a new tab, and empty if it must not take up the remembered log-in. */
export const ownToken = (): string | null => ifAllowed(() => sessionStorage.getItem(OWN));

export function saveToken(token: string | null): void {
  ifAllowed(() => {
    sessionStorage.setItem(OWN, token ?? '');
    sessionStorage.setItem(LOGGED_OUT, token ? lastLogOutOf(token) : '');
  });
}

/** A mark, unlike a message, also reaches a tab that is frozen now, or closed and brought back later. */
export const announceLogOut = (token: string): void =>
  void ifAllowed(() => localStorage.setItem(`${LOGGED_OUT}.${accountIdOf(token)}`, `${Date.now()}`));

/** Whether this tab's account has logged out in this browser since the tab came in. */
export const hasLoggedOut = (token: string): boolean =>
  ifAllowed(() => ![sessionStorage.getItem(LOGGED_OUT), ''].includes(lastLogOutOf(token))) ?? false;

export const remember = (token: string): void =>
  void ifAllowed(() => localStorage.setItem(REMEMBERED, token));

export function forget(token: string): void {
  forgetGuest(token);
  if (remembered() === token) ifAllowed(() => localStorage.removeItem(REMEMBERED));
}

/** Tells the other tabs which session this one uses. A note, unlike a message, also speaks for a frozen tab. */
export function noteUse(token: string | null): void {
  ifAllowed(() => {
    for (const key of Object.keys(localStorage).filter((name) => name.startsWith(TAB))) {
      const notedAt = Number.parseInt(localStorage.getItem(key) ?? '', 10);
      if (key === noteKey || !(Date.now() - notedAt < NOTE_LIFE_MS)) localStorage.removeItem(key);
    }
    if (token) localStorage.setItem(noteKey, `${Date.now()} ${markOf(token)}`);
  });
}

/** Duplicated tabs, and those that started from the remembered log-in, share one session. */
export const isUsedByAnotherTab = (token: string): boolean =>
  ifAllowed(() =>
    Object.keys(localStorage).some(
      (key) =>
        key.startsWith(TAB) && key !== noteKey && localStorage.getItem(key)?.endsWith(` ${markOf(token)}`),
    ),
  ) ?? false;
