import { constants } from 'node:os';

/** The sitting is over by the user's wish, which is no failure. */
export class Farewell extends Error {
  constructor(readonly exitCode: number) {
    super('The user has left.');
  }
}

/** Whatever ends a sitting early: the end of input, a signal, or a room that is gone. The first reason stands. */
export class Stop {
  readonly #controller = new AbortController();
  readonly signal = this.#controller.signal;

  quietly(): void {
    this.#controller.abort(new Farewell(0));
  }

  bySignal(name: NodeJS.Signals): void {
    this.#controller.abort(new Farewell(128 + constants.signals[name]));
  }

  because(error: Error): void {
    this.#controller.abort(error);
  }

  /** Waits for `work`, unless the sitting stops or `also` aborts first. */
  race<Result>(work: Promise<Result>, also?: AbortSignal): Promise<Result> {
    const signals = also ? [this.signal, also] : [this.signal];
    return new Promise((resolve, reject) => {
      const look = () => {
        const aborted = signals.find((signal) => signal.aborted);
        if (!aborted) return;
        release();
        reject(aborted.reason as Error);
      };
      const release = () => signals.forEach((signal) => signal.removeEventListener('abort', look));
      for (const signal of signals) signal.addEventListener('abort', look);
      work.finally(release).then(resolve, reject);
      look();
    });
  }
}
