// Who this tab is, and its connection. `startSession` in start.ts opens the first.
import { type Account, request, Room, type RoomState } from '@baize/client';
import { t } from '@lingui/core/macro';
import { create } from 'zustand';
import { refusalText } from '../words/refusals.js';
import { forgetGuest, isEarlierGuest, noteGuest } from './guests.js';
import { notePresence } from './lapse.js';
import { clearNotices, notify } from './notices.js';
import { disownEntry, isAnothersEntry, leaveEntry, markEntry } from './own-history.js';
import { clearPersonal, erasePersonal, openPersonal } from './personal.js';
import * as tokens from './tokens.js';

export type LogInMode = 'earlierGuest' | 'guest' | 'logIn' | 'register';

export const ENDS_SESSION = ['session_expired', 'login_required', 'banned'];

const useSession = create(() => ({
  connection: null as { room: Room; state: RoomState } | null,
  /** How many people have left this tab. The page is drawn afresh each time, so that it holds nothing of theirs. */
  departures: 0,
  /** The log-in dialog, while it is open. */
  asking: null as { mode: LogInMode; login?: string | undefined; answer: (room: Room | null) => void } | null,
}));
type Session = ReturnType<typeof useSession.getState>;

function connectionOf({ connection }: Session) {
  if (!connection) throw new Error('The session has not been started.');
  return connection;
}

/** This tab's connection. It is replaced on logging in or out. */
export const useRoom = (): Room => useSession((session) => connectionOf(session).room);
export const currentRoom = (): Room => connectionOf(useSession.getState()).room;
/** The selector must give a value that is the same from call to call, not a fresh object. */
export const useRoomState = <Value>(select: (state: RoomState) => Value): Value =>
  useSession((session) => select(connectionOf(session).state));
export const useAccount = (): Account | null => useRoomState(({ account }) => account);
export const useAsking = (): Session['asking'] => useSession(({ asking }) => asking);
export const useDepartures = (): number => useSession(({ departures }) => departures);

/** Tells of each change in the room's state, and whether it came of someone's leaving the tab. */
export const followRoom = (listener: (before: RoomState, after: RoomState, hasLeft: boolean) => void) =>
  useSession.subscribe((now, then) => {
    if (now.connection && then.connection)
      listener(then.connection.state, now.connection.state, now.departures !== then.departures);
  });

export const openRoom = (token: string | null): Room => new Room({ url: location.origin, token });
const accountIdIn = ({ token }: Room) => (token ? tokens.accountIdOf(token) : null);

/** Keeps the present entry of the tab's history to the tab's account. */
export function guardHistory(): void {
  const room = currentRoom();
  if (isAnothersEntry(accountIdIn(room))) leaveEntry();
  // Not before the room has taken the token, or a link opened with a dead one would be lost with it.
  if (room.state.account) markEntry(room.state.account.id);
}

/** Keeps the browser's list of guests true to this tab's account. */
function noteAccount(token: string, account: Account): void {
  if (!account.guest) return forgetGuest(token);
  // A guest is never let in unasked, though a browser may hold one's token from a release that did so.
  const wasAssumed = token === tokens.remembered();
  if (wasAssumed) tokens.forget(token);
  noteGuest(token, account.displayName);
  if (!wasAssumed) return;
  moveTo(openRoom(null));
  void askToEnter('earlierGuest');
}

function follow(room: Room): void {
  const { token } = room;
  let noted = '';
  const update = (state: RoomState) => {
    const { status, problem, account } = state;
    if (room !== currentRoom()) return;
    if (status === 'closed' && problem?.code === 'guests_closed') {
      // The browser goes on remembering the guest, since the room may open again.
      moveTo(openRoom(null));
      return notify({ text: refusalText(problem) });
    }
    if (token && status === 'closed' && problem && ENDS_SESSION.includes(problem.code)) {
      tokens.forget(token);
      moveTo(openRoom(null));
      erasePersonal(tokens.accountIdOf(token));
      const banned = t`You have been banned. This account can no longer play or chat here, and only those who run the room can lift a ban.`;
      return notify({ text: problem.code === 'banned' ? banned : refusalText(problem) });
    }
    useSession.setState({ connection: { room, state } });
    if (!token || !account || noted === `${account.guest} ${account.displayName}`) return;
    noted = `${account.guest} ${account.displayName}`;
    noteAccount(token, account);
    guardHistory();
  };
  room.on('change', update);
  update(room.state);
}

/** Makes this room the tab's. If that makes the tab someone else's, nothing of the last person is left in it. */
export function moveTo(room: Room): void {
  const { connection, departures } = useSession.getState();
  const before = connection && accountIdIn(connection.room);
  const hasLeft = before !== null && before !== accountIdIn(room);
  if (connection) tokens.saveToken(room.token);
  tokens.noteUse(room.token);
  if (room.token) notePresence();
  useSession.setState({ connection: { room, state: room.state }, departures: departures + Number(hasLeft) });
  connection?.room.close();
  if (hasLeft) clearPersonal();
  openPersonal(accountIdIn(room));
  guardHistory();
  follow(room);
}

/** Resolves once the room has been welcomed, has failed to connect, or has been closed. */
function firstAnswer(room: Room): Promise<void> {
  return new Promise((resolve) => {
    if (room.state.status !== 'connecting') return resolve();
    const stop = room.on('change', () => {
      stop();
      resolve();
    });
  });
}

/** With the server out of reach the token is still gone from this browser, and expires by itself. */
export function revoke(token: string): Promise<unknown> {
  tokens.forget(token);
  erasePersonal(tokens.accountIdOf(token));
  return request({ url: location.origin, token }, 'DELETE /api/sessions/current', {}).catch(() => null);
}

/** Ends a session that this tab has left, unless the browser still has a use for it. */
export function release(token: string): void {
  const isOfUse = token === tokens.remembered() || isEarlierGuest(token) || tokens.isUsedByAnotherTab(token);
  if (!isOfUse) void revoke(token);
}

/** Logs this tab in, on the page that it is on. */
export async function enter(token: string, { stay }: { stay: boolean }): Promise<Room> {
  const room = openRoom(token);
  await firstAnswer(room);
  const { status, problem } = room.state;
  if (status === 'closed' && problem) {
    if (ENDS_SESSION.includes(problem.code)) tokens.forget(token);
    throw problem;
  }
  if (stay) tokens.remember(token);
  const left = currentRoom().token;
  if (left) disownEntry();
  else clearNotices();
  moveTo(room);
  if (left && left !== token) release(left);
  return room;
}

export async function enterAsGuest(name = ''): Promise<Room> {
  const { token } = await request({ url: location.origin }, 'POST /api/guests', { name });
  return enter(token, { stay: false });
}

/** Opens the log-in dialog, perhaps with a login filled in. Resolves with the new room, or with null if the dialog is dismissed. */
export function askToEnter(mode: LogInMode, login?: string): Promise<Room | null> {
  const earlier = useSession.getState().asking;
  return new Promise((resolve) => {
    const answer = (room: Room | null) => {
      useSession.setState({ asking: null });
      earlier?.answer(room);
      resolve(room);
    };
    useSession.setState({ asking: { mode, login, answer } });
  });
}

/** The room as someone with an account, asking who first if this tab is nobody yet. Null if they decline. */
export async function requireAccount(): Promise<Room | null> {
  await firstAnswer(currentRoom());
  return currentRoom().token ? currentRoom() : askToEnter('guest');
}
