import { request } from './http.js';
import { Room } from './room.js';
import * as tableCode from './table-code.js';

/**
 * Who to connect as. With none of these, a spectator. A guest's `name` need not be unique, and a `login` must be.
 * A `bot` is marked as one where it plays, and what it wins is on no ranking.
 */
export type Credentials =
  | { login: string; password: string; bot?: boolean }
  | { token: string }
  | { guest: true; name?: string; login?: string; bot?: boolean };

async function tokenFor(url: string, credentials: Credentials): Promise<string> {
  if ('token' in credentials) return credentials.token;
  const session = await ('guest' in credentials
    ? request({ url }, 'POST /api/guests', {
        name: credentials.name,
        login: credentials.login,
        bot: credentials.bot,
      })
    : request({ url }, 'POST /api/sessions', credentials));
  return session.token;
}

/** Logs in and connects. Rejects if that fails; from then on the room reconnects by itself. */
export async function connect(url: string, credentials?: Credentials): Promise<Room> {
  const room = new Room({ url, token: credentials && (await tokenFor(url, credentials)) }, tableCode);
  return new Promise((resolve, reject) => {
    const stop = room.on('change', ({ status, problem }) => {
      if (status !== 'online' && (!problem || problem.code === 'rate_limited')) return;
      stop();
      if (!problem) return resolve(room);
      room.close();
      reject(problem);
    });
  });
}
