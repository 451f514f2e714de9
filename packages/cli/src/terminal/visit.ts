import type { Readable, Writable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { BaizeError, type ClientErrorCode, request, type Room } from '@baize/client';
import { Screen, toned } from './screen.js';
import type { Stop } from './stop.js';

const OFFLINE_PATIENCE_MS = 60_000;
/** A server that is slow to see the player out is not waited for: it frees the seat by its own clocks. */
const LEAVING_MS = 3000;

/** What a command runs in. */
export interface Terminal {
  input: Readable & { isTTY?: boolean };
  output: Writable & { isTTY?: boolean };
  env: NodeJS.ProcessEnv;
  stop: Stop;
  /** How long a server may stay away in the middle of a visit. */
  patienceMs?: number;
}

export const isRefusal = (error: unknown, ...codes: ClientErrorCode[]): error is BaizeError =>
  error instanceof BaizeError && codes.includes(error.code);

export const screenOf = ({ input, output, env }: Terminal): Screen =>
  new Screen(output, { interactive: input.isTTY === true && output.isTTY === true, env });

/** Fails unless a card room answers, so that nobody types a password for nothing, or to some other server. */
export async function knock(url: string): Promise<void> {
  const info = await request({ url }, 'GET /api/room', {}).catch((error: unknown) => {
    if (isRefusal(error, 'not_found')) return null;
    throw error;
  });
  if (typeof info?.protocol !== 'number') {
    throw new BaizeError({ code: 'unreachable', message: `No Baize server answers at ${url}.` });
  }
}

/** Says when the room goes and comes back, and stops the visit if it stays away. Returns what ends the following. */
export function followConnection(room: Room, url: string, screen: Screen, terminal: Terminal): () => void {
  const { stop, patienceMs = OFFLINE_PATIENCE_MS } = terminal;
  let giveUp: NodeJS.Timeout | undefined;
  const unfollow = room.on('change', ({ status, problem }) => {
    if (status === 'closed' && problem) stop.because(problem);
    else if (status === 'online' && giveUp) {
      clearTimeout(giveUp);
      giveUp = undefined;
      screen.say(toned('dim', 'The server is back.'));
    } else if (status !== 'online' && !giveUp) {
      screen.say(toned('yellow', 'The server is not answering. Waiting for it...'));
      const message = `The server at ${url} has not come back.`;
      giveUp = setTimeout(() => stop.because(new BaizeError({ code: 'unreachable', message })), patienceMs);
    }
  });
  return () => {
    unfollow();
    clearTimeout(giveUp);
  };
}

/** Gives up the player's place, and logs out. */
export async function leaveRoom(room: Room, giveUpPlace: () => Promise<unknown>): Promise<void> {
  const leave = async () => {
    await giveUpPlace();
    room.close();
    await room.request('DELETE /api/sessions/current', {});
  };
  if (room.state.status !== 'closed') {
    await Promise.race([leave().catch(() => undefined), sleep(LEAVING_MS, null, { ref: false })]);
  }
  room.close();
}
