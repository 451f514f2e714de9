import type { Table } from '@baize/client';
import type { Asker } from '@baize/rules';
import { useAccount, useRoom, useRoomState } from '../session/session.js';

/** This tab's person as the rules see them, for asking what the table would refuse. */
export function useAsker({ removed }: Table['state']): Asker {
  const room = useRoom();
  const account = useAccount();
  const balances = useRoomState(({ chips }) => chips);
  return {
    playerId: account?.id ?? '',
    removed,
    now: room.now(),
    // A balance that has yet to arrive holds nobody back.
    balanceOf: (playerId) => (playerId === account?.id ? account.chips : (balances[playerId] ?? Infinity)),
  };
}
