// A tab that was not asked to stay logged in stops being its person's once they seem to have gone.
import { ifAllowed } from './storage.js';

const LEFT_AT = 'baize.1.leftAt';
const USED_AT = 'baize.1.usedAt';

/** A tab that is brought back after this long may have been reopened by someone else. */
const CLOSED_MS = 15 * 60_000;
/** An open tab waits longer, since a host or a spectator may watch for a whole lesson without touching it. */
const UNTOUCHED_MS = 60 * 60_000;

/** Also kept here, for a browser that refuses storage. */
let usedAt: number | null = null;

const storedTime = (key: string) => Number(ifAllowed(() => sessionStorage.getItem(key))) || null;
const isOlder = (time: number | null, ageMs: number) => time !== null && Date.now() - time > ageMs;

export const hasLapsed = (): boolean =>
  isOlder(storedTime(LEFT_AT), CLOSED_MS) || isOlder(usedAt ?? storedTime(USED_AT), UNTOUCHED_MS);

export const noteClosing = (): void => void ifAllowed(() => sessionStorage.setItem(LEFT_AT, `${Date.now()}`));

export function notePresence(): void {
  usedAt = Date.now();
  ifAllowed(() => {
    sessionStorage.setItem(USED_AT, `${usedAt}`);
    sessionStorage.removeItem(LEFT_AT);
  });
}
