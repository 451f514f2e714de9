import type { BaizeError } from './error.js';

interface Followed<State> {
  readonly state: State;
  on(name: 'change', listener: (state: State) => void): () => void;
}

/** Resolves with the first state that passes the test, the present one included. Rejects if following ends first. */
export function until<State extends { ended: BaizeError | null }>(
  followed: Followed<State>,
  test: (state: State) => unknown,
): Promise<State> {
  return new Promise((resolve, reject) => {
    const look = (state: State) => {
      try {
        if (test(state)) resolve(state);
        else if (state.ended) reject(state.ended);
        else return;
      } catch (error) {
        reject(error instanceof Error ? error : new Error(String(error)));
      }
      stop();
    };
    const stop = followed.on('change', look);
    look(followed.state);
  });
}
