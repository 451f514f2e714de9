import type { Table } from '@baize/client';
import { type Failure, refusalToChat } from '@baize/protocol';
import { useRoomState } from '../../session/session.js';
import type { ContestFrame } from '../contest-frame.js';
import { useTableState } from '../use-table.js';
import { Chat } from './chat.js';

/** Why the room would refuse a line or a reaction from this tab's person. */
export function useChatRefusal(table: Table, contest: ContestFrame | undefined): Failure | null {
  const { view, removed } = useTableState(table);
  const account = useRoomState((state) => state.account);
  const room = useRoomState(({ info }) => info);
  const outsider = !!contest && !table.seat && !contest.state.me && !contest.hostControls;
  return room && refusalToChat({ account, room, table: { chat: view.options.chat, removed, outsider } });
}

export function TableChat({ table, contest }: { table: Table; contest: ContestFrame | undefined }) {
  const { view, chat } = useTableState(table);
  return (
    <Chat
      chatId={table.id}
      chat={chat}
      people={view.seats.filter((seat) => seat !== null)}
      refusal={useChatRefusal(table, contest)}
      say={(text) => table.say(text)}
    />
  );
}
