import type { Route, RouteInput, RouteOutput } from '@baize/protocol';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useRoom, useRoomState } from './session.js';

/** However busy the room, a list is fetched again no more often than this. */
const REFRESH_GAP_MS = 2000;

export interface Answer<Data> {
  /** The latest answer. While another page is fetched, it is still the page before. */
  data: Data | null;
  /** Whether `data` answers the present input. */
  fresh: boolean;
  error: Error | null;
  retry: () => void;
}

/** Fetches a route, and again after an outage or when `refreshOn` changes. A null input fetches nothing. */
export function useRequest<Name extends Route>(
  route: Name,
  input: RouteInput<Name> | null,
  refreshOn?: unknown,
): Answer<RouteOutput[Name]> {
  const room = useRoom();
  const cutOff = useRoomState(({ status }) => status === 'offline' || status === 'unavailable');
  const [attempt, setAttempt] = useState(0);
  const [answer, setAnswer] = useState<{ key: string; data: RouteOutput[Name] } | null>(null);
  const [failure, setFailure] = useState<{ key: string; error: Error } | null>(null);
  const key = JSON.stringify([route, input, room.token]);
  const last = useRef({ key: '', attempt, at: 0 });

  const ask = useEffectEvent(() => {
    const asked = (last.current = { key, attempt, at: performance.now() });
    if (!input) return;
    // A slow answer still counts while the question is the same, or steady refreshes could starve the page.
    room.request(route, input).then(
      (data) => {
        if (last.current.key !== key) return;
        setAnswer({ key, data });
        setFailure(null);
      },
      (error: Error) => last.current === asked && setFailure({ key, error }),
    );
  });

  useEffect(() => {
    const isRefresh = last.current.key === key && last.current.attempt === attempt;
    if (!isRefresh) return ask();
    const timer = setTimeout(() => ask(), last.current.at + REFRESH_GAP_MS - performance.now());
    return () => clearTimeout(timer);
  }, [key, attempt, cutOff, refreshOn]);

  const fresh = answer?.key === key;
  // A refresh that fails leaves the last answer standing.
  const error = !fresh && failure?.key === key ? failure.error : null;
  return { data: error ? null : (answer?.data ?? null), fresh, error, retry: () => setAttempt(attempt + 1) };
}
