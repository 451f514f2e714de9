import { type Account, BaizeError, request, type Room } from '@baize/client';
import { currentRoom, ENDS_SESSION, enter } from './session.js';
import * as tokens from './tokens.js';

/** Null if the account has been given a password since, without this browser's hearing of it. */
export async function enterAsEarlierGuest(token: string): Promise<Room | null> {
  const account = await request({ url: location.origin, token }, 'GET /api/me', {}).catch(
    (error: unknown) => {
      if (error instanceof BaizeError && ENDS_SESSION.includes(error.code)) tokens.forget(token);
      throw error;
    },
  );
  if (account.guest) return enter(token, { stay: false });
  tokens.forget(token);
  return null;
}

/** Turns this tab's guest into a member. From then on the browser lets nobody in as them unasked, unless they stay. */
export async function keepGuest(
  login: string,
  password: string,
  { stay }: { stay: boolean },
): Promise<Account> {
  const room = currentRoom();
  const account = await room.request('POST /api/me/keep', { login, password });
  if (room.token) tokens.forget(room.token);
  if (room.token && stay) tokens.remember(room.token);
  return account;
}
