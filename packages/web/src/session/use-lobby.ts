import { useEffect } from 'react';
import { useRoom } from './session.js';

/** Keeps the room's lobby and leaderboard live while the caller is on screen. */
export function useLiveLobby(): void {
  const room = useRoom();
  useEffect(() => room.watchLobby(), [room]);
}
