import { type Account, request, Room, type RoomState } from '@baize/client';
import { create } from 'zustand';
import { toast } from '../design/toast.js';
import { forget, isUsedByAnotherTab, loadToken, noteUse, remember, remembered, saveToken } from './tokens.js';

export type LogInMode = 'guest' | 'logIn' | 'register';

interface Session {
  room: Room;
  state: RoomState;
  /** The mode dialog, while it is open. */
  asking: { mode: LogInMode; answer: (room: Room | null) => void } | null;
}

const ENDS_SESSION = ['session_expired', 'login_required', 'banned'];

const openRoom = (token: string | null) => new Room({ url: location.origin, token });
const firstRoom = openRoom(loadToken());
const useSession = create<Session>(() => ({ room: firstRoom, state: firstRoom.state, asking: null }));

/** This tab's connection. It is replaced on logging in or out. */
export const useRoom = (): Room => useSession(({ room }) => room);
export const currentRoom = (): Room => useSession.getState().room;
/** The selector must give a value that is the same from call to call, not a fresh object. */
export const useRoomState = <Value>(select: (state: RoomState) => Value): Value =>
  useSession(({ state }) => select(state));
export const useAccount = (): Account | null => useRoomState(({ account }) => account);
export const useAsking = (): Session['asking'] => useSession(({ asking }) => asking);

function follow(room: Room): void {
  noteUse(room.token);
  room.on('change', (state) => {
    if (room !== currentRoom()) return;
    const { status, problem } = state;
    if (status !== 'closed' || !room.token || !problem || !ENDS_SESSION.includes(problem.code))
      return useSession.setState({ state });
    forget(room.token);
    moveTo(openRoom(null));
    toast(problem.message);
  });
}

function moveTo(room: Room): void {
  const previous = currentRoom();
  saveToken(room.token);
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
const revoke = (room: Room) => room.request('DELETE /api/sessions/current', {}).catch(() => null);

/** Makes this tab someone else. Its old session is revoked only if no other tab, open or new, would use it. */
export async function enter(token: string, { stay }: { stay: boolean }): Promise<Room> {
  const room = openRoom(token);
  await firstAnswer(room);
  const { status, problem } = room.state;
  if (status === 'closed' && problem) throw problem;
  if (stay) remember(token);
  const left = currentRoom();
  moveTo(room);
  if (left.token && left.token !== remembered() && !isUsedByAnotherTab(left.token)) void revoke(left);
  return room;
}

/** A guest has no password to come back with, so the browser remembers one, unless it remembers someone else. */
export async function enterAsGuest(name = ''): Promise<Room> {
  const login = name.trim().replace(/\s+/g, '_') || undefined;
  const { token } = await request({ url: location.origin }, 'POST /api/guests', { login });
  return enter(token, { stay: !remembered() });
}

/** Logs this tab out. The last tab to leave a session revokes it; `everywhere` revokes all of the account's. */
export async function logOut({ everywhere = false } = {}): Promise<void> {
  const room = currentRoom();
  const { token } = room;
  if (!token) return;
  const isShared = !everywhere && isUsedByAnotherTab(token);
  // "Everywhere" must not seem to have worked when it hasn't, so it waits for the server.
  if (everywhere) await room.request('DELETE /api/sessions', {});
  forget(token);
  if (room === currentRoom()) moveTo(openRoom(null));
  if (isShared) return toast('Logged out here. Your other tabs are still logged in.');
  if (!everywhere) await revoke(room);
}

/** Opens the mode dialog. Resolves with the new room, or with null if the dialog is dismissed. */
export function askToEnter(mode: LogInMode): Promise<Room | null> {
  const earlier = useSession.getState().asking;
  return new Promise((resolve) => {
    const answer = (room: Room | null) => {
      useSession.setState({ asking: null });
      earlier?.answer(room);
      resolve(room);
    };
    useSession.setState({ asking: { mode, answer } });
  });
}

/** The room as someone with an account, asking who first if this tab is nobody yet. Null if they decline. */
export async function requireAccount(): Promise<Room | null> {
  await firstAnswer(currentRoom());
  return currentRoom().token ? currentRoom() : askToEnter('guest');
}

if (firstRoom.token) saveToken(firstRoom.token);
follow(firstRoom);

function wake(): void {
  noteUse(currentRoom().token);
  currentRoom().wake();
}
document.addEventListener('visibilitychange', () => document.hidden || wake());
addEventListener('online', wake);
addEventListener('pageshow', ({ persisted }) => persisted && wake());
addEventListener('pagehide', () => noteUse(null));
