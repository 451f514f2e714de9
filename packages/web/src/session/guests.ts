// The guests who have played in this browser. They have no password, so this is their only way back.
import { ifAllowed } from './storage.js';

const GUESTS = 'baize.1.guests';
const MAX_GUESTS = 40;

export interface EarlierGuest {
  token: string;
  name: string;
  /** When they last came in, by this device's clock. */
  at: number;
}

/** The latest first. */
export const earlierGuests = (): EarlierGuest[] =>
  ifAllowed(() => JSON.parse(localStorage.getItem(GUESTS) ?? '[]') as EarlierGuest[]) ?? [];

export const isEarlierGuest = (token: string | null): boolean =>
  earlierGuests().some((guest) => guest.token === token);

const othersThan = (token: string) => earlierGuests().filter((guest) => guest.token !== token);
const save = (guests: EarlierGuest[]) =>
  void ifAllowed(() => localStorage.setItem(GUESTS, JSON.stringify(guests.slice(0, MAX_GUESTS))));

export const noteGuest = (token: string, name: string): void =>
  save([{ token, name, at: Date.now() }, ...othersThan(token)]);

export const forgetGuest = (token: string): void => save(othersThan(token));
