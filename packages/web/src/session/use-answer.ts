import type { Route, RouteInput, RouteOutput } from '@baize/protocol';
import { skipToken, useQuery } from '@tanstack/react-query';
import { answers } from './answers.js';
import { useRoom } from './session.js';

/** For `everyMs`: what is watched as it happens, and what need only not go stale. */
export const OFTEN_MS = 3000;
export const NOW_AND_THEN_MS = 10_000;

export interface Answer<Data> {
  /** The latest answer. While another page is fetched, it is still the page before. */
  data: Data | null;
  /** Whether `data` answers the present input. */
  fresh: boolean;
  error: Error | null;
  retry: () => void;
}

/**
 * Fetches a route as this tab's account. It asks again when the tab comes back into view, when `answers.ts` says so,
 * and every `everyMs` while the tab is in view. A null input fetches nothing.
 */
export function useAnswer<Name extends Route>(
  route: Name,
  input: RouteInput<Name> | null,
  { everyMs }: { everyMs?: number } = {},
): Answer<RouteOutput[Name]> {
  const room = useRoom();
  const { data, error, isPlaceholderData, refetch } = useQuery<RouteOutput[Name]>(
    {
      queryKey: [route, room.token, input],
      queryFn: input ? () => room.request(route, input) : skipToken,
      placeholderData: (previous, query) => (query?.queryKey[1] === room.token ? previous : undefined),
      refetchInterval: everyMs,
    },
    answers,
  );
  const fresh = data !== undefined && !isPlaceholderData;
  // A refresh that fails leaves the last answer standing.
  return { data: data ?? null, fresh, error: fresh ? null : error, retry: () => void (input && refetch()) };
}
