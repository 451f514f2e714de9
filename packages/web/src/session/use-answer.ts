import type { Room } from '@baize/client';
import type { Route, RouteInput, RouteOutput } from '@baize/protocol';
import {
  QueryObserver,
  type QueryObserverOptions,
  type QueryObserverResult,
  skipToken,
  useQuery,
} from '@tanstack/react-query';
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

type Query<Name extends Route> = QueryObserverOptions<RouteOutput[Name]>;

const queryFor = <Name extends Route>(
  room: Room,
  route: Name,
  input: RouteInput<Name> | null,
  everyMs: number | undefined,
): Query<Name> => ({
  queryKey: [route, room.token, input],
  queryFn: input ? () => room.request(route, input) : skipToken,
  placeholderData: (previous, query) => (query?.queryKey[1] === room.token ? previous : undefined),
  refetchInterval: everyMs,
});

function answerIn<Data>(result: QueryObserverResult<Data>, isAsked: boolean): Answer<Data> {
  const { data, error, isPlaceholderData, refetch } = result;
  const fresh = data !== undefined && !isPlaceholderData;
  // A refresh that fails leaves the last answer standing.
  return { data: data ?? null, fresh, error: fresh ? null : error, retry: () => void (isAsked && refetch()) };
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
  return answerIn(useQuery(queryFor(useRoom(), route, input, everyMs), answers), !!input);
}

/** Does the same outside React, and tells of each answer until the returned function is called. */
export function followAnswer<Name extends Route>(
  question: Parameters<typeof queryFor<Name>>,
  listener: (answer: Answer<RouteOutput[Name]>) => void,
): () => void {
  const observer = new QueryObserver(answers, queryFor(...question));
  const stop = observer.subscribe((result) => listener(answerIn(result, true)));
  listener(answerIn(observer.getCurrentResult(), true));
  return stop;
}
