import { type Account, BaizeError, request, Room, type RoomState } from '@baize/client';
import { create } from 'zustand';
import { toast } from '../design/toast.js';
import { answers, refreshAnswers } from './answers.js';
import { earlierGuests, forgetGuest, isEarlierGuest, noteGuest } from './guests.js';
import * as tokens from './tokens.js';

export type LogInMode = 'earlierGuest' | 'guest' | 'logIn' | 'register';

interface Session {
  room: Room;
  state: RoomState;
  /** The log-in dialog, while it is open. */
  asking: { mode: LogInMode; login?: string | undefined; answer: (room: Room | null) => void } | null;
  /** Whether this tab has been put out by a ban, until that has been read. */
  banned: boolean;
}

const ENDS_SESSION = ['session_expired', 'login_required', 'banned'];

const openRoom = (token: string | null) => new Room({ url: location.origin, token });
const isNewTab = tokens.ownToken() === null;
const firstRoom = openRoom((tokens.ownToken() ?? tokens.remembered()) || null);
const useSession = create<Session>(() => ({
  room: firstRoom,
  state: firstRoom.state,
  asking: null,
  banned: false,
}));

/** This tab's connection. It is replaced on logging in or out. */
export const useRoom = (): Room => useSession(({ room }) => room);
export const currentRoom = (): Room => useSession.getState().room;
/** The selector must give a value that is the same from call to call, not a fresh object. */
export const useRoomState = <Value>(select: (state: RoomState) => Value): Value =>
  useSession(({ state }) => select(state));
export const useAccount = (): Account | null => useRoomState(({ account }) => account);
export const useAsking = (): Session['asking'] => useSession(({ asking }) => asking);
export const useBanned = (): boolean => useSession(({ banned }) => banned);
export const dismissBan = (): void => useSession.setState({ banned: false });

/** Keeps the browser's list of guests true to this tab's account. */
function noteAccount(token: string, account: Account): void {
  if (!account.guest) return forgetGuest(token);
  // Earlier releases remembered a guest without asking.
  const wasAssumed = token === tokens.remembered();
  if (wasAssumed) tokens.forget(token);
  noteGuest(token, account.displayName);
  if (!wasAssumed || !isNewTab) return;
  moveTo(openRoom(null));
  void askToEnter('earlierGuest');
}

function follow(room: Room): void {
  const { token } = room;
  let noted = '';
  const update = (state: RoomState) => {
    const { status, problem, account } = state;
    if (room !== currentRoom()) return;
    if (token && status === 'closed' && problem && ENDS_SESSION.includes(problem.code)) {
      tokens.forget(token);
      moveTo(openRoom(null));
      return problem.code === 'banned' ? useSession.setState({ banned: true }) : toast(problem.message);
    }
    refreshAnswers(useSession.getState().state, state);
    useSession.setState({ state });
    if (!token || !account || noted === `${account.guest} ${account.displayName}`) return;
    noted = `${account.guest} ${account.displayName}`;
    noteAccount(token, account);
  };
  tokens.noteUse(token);
  room.on('change', update);
  update(room.state);
}

function moveTo(room: Room): void {
  const previous = currentRoom();
  tokens.saveToken(room.token);
  tokens.noteReturn();
  useSession.setState({ room, state: room.state });
  follow(room);
  previous.close();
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
function revoke(token: string): Promise<unknown> {
  tokens.forget(token);
  return request({ url: location.origin, token }, 'DELETE /api/sessions/current', {}).catch(() => null);
}

/** Makes this tab someone else. Its old session is revoked only if this browser has no more use for it. */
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
  moveTo(room);
  const isOfUse = left === tokens.remembered() || isEarlierGuest(left);
  if (left && !isOfUse && !tokens.isUsedByAnotherTab(left)) void revoke(left);
  return room;
}

export async function enterAsGuest(name = ''): Promise<Room> {
  const { token } = await request({ url: location.origin }, 'POST /api/guests', { name });
  return enter(token, { stay: false });
}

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

/** Each tab may have a session of its own, which only it can end. */
function followLogOut(): void {
  const { token } = currentRoom();
  if (!token || !tokens.hasLoggedOut(token)) return;
  moveTo(openRoom(null));
  void revoke(token);
  toast('You have logged out in another tab.');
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

function wake(): void {
  if (currentRoom().token) tokens.noteReturn();
  followLogOut();
  tokens.noteUse(currentRoom().token);
  currentRoom().wake();
}

if (firstRoom.token) {
  if (isNewTab) tokens.saveToken(firstRoom.token);
  tokens.noteReturn();
}
answers.mount();
follow(firstRoom);
followLogOut();
if (isNewTab && !firstRoom.token && earlierGuests().length > 0) void askToEnter('earlierGuest');

document.addEventListener('visibilitychange', () => document.hidden || wake());
addEventListener('online', wake);
addEventListener('storage', followLogOut);
addEventListener('pageshow', ({ persisted }) => persisted && wake());
addEventListener('pagehide', () => {
  tokens.noteUse(null);
  // A tab that has yet to say who it is must be asked again.
  if (currentRoom().token) tokens.noteLeaving();
});
