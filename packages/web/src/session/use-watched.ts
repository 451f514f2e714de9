import { BaizeError, type Room } from '@baize/client';
import { useCallback, useEffect, useEffectEvent, useState, useSyncExternalStore } from 'react';

/** A table or a contest. */
interface Watched<State = { ended: BaizeError | null }> {
  readonly state: State;
  on(name: 'change', listener: (state: State) => void): () => void;
  close(): void;
}

export type Watch<Subject> = { subject: Subject; refusal?: never } | { subject?: never; refusal: BaizeError };

/** A room hands everyone the same object, so only the last to let go may close it. */
const holds = new Set<{ room: Room; name: string }>();

/**
 * Watches what `name` stands for as long as the component lives, and asks again when `attempt` changes. Null until the
 * server has answered. An answer stands until the next comes, so it says which room gave it.
 */
export function useWatched<Subject extends Watched>(
  room: Room,
  name: string,
  watch: () => Promise<Subject>,
  attempt?: unknown,
): (Watch<Subject> & { room: Room }) | null {
  const [answer, setAnswer] = useState<(Watch<Subject> & { room: Room }) | null>(null);
  const ask = useEffectEvent(watch);

  useEffect(() => {
    const hold = { room, name };
    holds.add(hold);
    const take = (answered: Watch<Subject>) => holds.has(hold) && setAnswer({ ...answered, room });
    let stop: (() => void) | undefined;
    const watching = ask().then(
      (subject) => {
        take({ subject });
        stop = subject.on(
          'change',
          ({ ended }) => ended && ended.code !== 'closed' && take({ refusal: ended }),
        );
        return subject;
      },
      (refusal: unknown) => {
        if (!(refusal instanceof BaizeError)) throw refusal;
        if (refusal.code !== 'closed') take({ refusal });
      },
    );
    return () => {
      holds.delete(hold);
      void watching.then((subject) => {
        stop?.();
        if (![...holds].some((other) => other.room === room && other.name === name)) subject?.close();
      });
    };
  }, [room, name, attempt]);

  return answer;
}

export function useLiveState<Subject extends Watched<unknown>>(subject: Subject): Subject['state'] {
  const subscribe = useCallback((listener: () => void) => subject.on('change', listener), [subject]);
  return useSyncExternalStore(subscribe, () => subject.state);
}
