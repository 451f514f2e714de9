// What the room's switches and a mute leave open to this tab. The server decides; these only keep dead buttons away.
import { isClosedRoom } from '@baize/protocol';
import { useRoomState } from './session.js';

/** Whether it is a visitor's, in a room that shows visitors nothing. */
export const useIsShutOut = (): boolean =>
  useRoomState(({ info, account }) => !account && !!info && isClosedRoom(info));

/** Whether it may open tables and contests. */
export const useMayOpen = (): boolean =>
  useRoomState(({ info, account }) => !info?.staffOnlyTables || account?.staff === true);

/** Why staff don't let it chat, if they don't. */
export const useChatBar = (): string | null =>
  useRoomState(({ info, account }) => {
    if (account?.muted) return 'Staff have muted you.';
    return info?.chat === false && !account?.staff ? 'Staff have turned chat off.' : null;
  });
