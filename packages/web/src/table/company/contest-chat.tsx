import type { ChatLine, Contest, Room } from '@baize/client';
import { refusalToChat } from '@baize/protocol';
import { useEffect, useState } from 'react';
import { toastError } from '../../design/toast.js';
import { useRoom, useRoomState } from '../../session/session.js';
import { useLiveState } from '../../session/use-watched.js';
import { Chat } from './chat.js';

type Talk = Awaited<ReturnType<Room['contestChat']>>;

/** A contest's one chat, for its pages that show no table. */
export function ContestChat({ contest }: { contest: Contest }) {
  const room = useRoom();
  const { code, options, me, host, removed = false } = useLiveState(contest);
  const account = useRoomState((state) => state.account);
  const info = useRoomState((state) => state.info);
  const [heard, setHeard] = useState<{ talk: Talk; lines: ChatLine[] } | null>(null);
  useEffect(() => {
    let isWanted = true;
    const opened = room.contestChat(code).then(
      (talk) => {
        const hear = () => isWanted && setHeard({ talk, lines: talk.lines });
        hear();
        talk.on('change', hear);
        return talk;
      },
      (error: unknown) => void (isWanted && toastError(error)),
    );
    return () => {
      isWanted = false;
      void opened.then((talk) => talk?.close());
    };
  }, [room, code]);

  if (!heard || !info) return null;
  const outsider = !me && host.playerId !== account?.id;
  return (
    <Chat
      chatId={code}
      chat={heard.lines}
      refusal={refusalToChat({ account, room: info, table: { chat: options.chat, removed, outsider } })}
      say={(text) => heard.talk.say(text)}
    />
  );
}
