// A table seldom asks anything over HTTP, so it is drawn without the code that does, which is a tenth of its own.
import type { Route, RouteInput, RouteOutput } from '@baize/protocol';
import { useEffect, useState } from 'react';
import { useRoom } from './session.js';
import type { Answer } from './use-answer.js';

const NO_ANSWER = { data: null, fresh: false, error: null, retry() {} };

/** Gives null if the code cannot be fetched. */
export const loadAnswers = () => import('./use-answer.js').catch(() => null);

/** Like `useAnswer`, for an input that is nearly always null. It keeps no answer to an earlier input. */
export function useRareAnswer<Name extends Route>(
  route: Name,
  input: RouteInput<Name> | null,
  { everyMs }: { everyMs?: number } = {},
): Answer<RouteOutput[Name]> {
  const room = useRoom();
  const [answer, setAnswer] = useState<Answer<RouteOutput[Name]>>(NO_ANSWER);
  const asked = input && JSON.stringify(input);
  useEffect(() => {
    if (!asked) return;
    let isWanted = true;
    const following = loadAnswers().then((code) =>
      code?.followAnswer(
        [room, route, JSON.parse(asked) as RouteInput<Name>, everyMs],
        (given) => isWanted && setAnswer(given),
      ),
    );
    return () => {
      isWanted = false;
      setAnswer(NO_ANSWER);
      void following.then((stop) => stop?.());
    };
  }, [room, route, asked, everyMs]);
  return answer;
}
