import { setTimeout as sleep } from 'node:timers/promises';
import { connect, type Room } from '@baize/client';
import type { Keyboard } from './keyboard.js';
import { type Screen, toned } from './screen.js';
import type { Stop } from './stop.js';
import { isRefusal } from './visit.js';

const MAX_WAIT_MS = 60_000;

interface Terminal {
  url: string;
  keyboard: Keyboard;
  screen: Screen;
  stop: Stop;
}

async function connectPatiently(
  { url, screen, stop }: Terminal,
  login: string,
  password: string,
): Promise<Room> {
  for (;;) {
    try {
      return await stop.race(connect(url, { login, password }));
    } catch (error) {
      if (!isRefusal(error, 'rate_limited')) throw error;
      const waitMs = error.retryAfterMs ?? 1000;
      if (waitMs > MAX_WAIT_MS) throw error;
      screen.say(toned('yellow', `Too many attempts. Trying again in ${Math.ceil(waitMs / 1000)} s...`));
      await stop.race(sleep(waitMs, null, { signal: stop.signal }));
    }
  }
}

/** Null if it is the login name that needs typing again. */
async function askPassword(terminal: Terminal, login: string): Promise<Room | null> {
  for (;;) {
    const password = await terminal.keyboard.ask('Enter Password> ', { hidden: true });
    if (password === '') return null;
    try {
      return await connectPatiently(terminal, login, password);
    } catch (error) {
      if (!isRefusal(error, 'wrong_password', 'rate_limited', 'invalid_request')) throw error;
      const again = error.code !== 'invalid_request';
      terminal.screen.say(
        toned(
          'yellow',
          again
            ? `${error.message} ${error.code === 'rate_limited' ? 'Or' : 'Try again, or'} press Enter to change the name.`
            : error.message,
        ),
      );
      if (!again) return null;
    }
  }
}

export async function logIn(terminal: Terminal): Promise<Room> {
  for (;;) {
    const login = (await terminal.keyboard.ask('Enter Login name> ')).trim();
    if (login === '') terminal.screen.say(toned('yellow', 'Please enter the login name of your account.'));
    const room = login && (await askPassword(terminal, login));
    if (room) return room;
  }
}
