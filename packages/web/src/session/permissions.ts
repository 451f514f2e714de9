// What the room's switches leave open to this tab. The server decides; these only keep dead buttons away.
import { isClosedRoom } from '@baize/protocol';
import { useRoomState } from './session.js';

/** Whether it is a visitor's, in a room that shows visitors nothing. */
export const useIsShutOut = (): boolean =>
  useRoomState(({ info, account }) => !account && !!info && isClosedRoom(info));

/** Whether it may open tables and contests. */
export const useMayOpen = (): boolean =>
  useRoomState(({ info, account }) => !info?.staffOnlyTables || account?.staff === true);
