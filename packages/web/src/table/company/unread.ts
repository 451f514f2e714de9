import type { ChatLine } from '@baize/client';
import { useEffect, useState } from 'react';
import { useAcquaintance } from '../preferences.js';

const FRESH_MS = 6000;

/** What others have said since the chat was last in sight: how many lines, and the latest for a few seconds. */
export function useUnread(chat: ChatLine[], viewerId: string | null, isInSight: boolean) {
  const mutedIds = useAcquaintance(({ mutedIds }) => mutedIds);
  const lastId = chat.at(-1)?.id;
  const [readId, setReadId] = useState(lastId);
  const [staleId, setStaleId] = useState<string>();
  if (isInSight && readId !== lastId) setReadId(lastId);

  const unread = chat
    .slice(chat.findIndex(({ id }) => id === readId) + 1)
    .filter(({ playerId }) => playerId !== viewerId && !mutedIds.includes(playerId));
  const latest = unread.at(-1);
  const latestId = latest?.id;
  useEffect(() => {
    const timer = setTimeout(setStaleId, FRESH_MS, latestId);
    return () => clearTimeout(timer);
  }, [latestId]);
  return { count: unread.length, fresh: latestId === staleId ? undefined : latest };
}
