import type { Table } from './table.js';

/** How long after the end of a run its last actions may take. */
const PATIENCE_MS = 20_000;

export interface Pace {
  forMs: number;
  /** The mean time between one table's actions. Without it, each follows the last at once. */
  everyMs?: number;
  /** Ends the run sooner, once about this many actions are done. */
  actions?: number;
}

/** Plays every table for a while. Gives each action's time from being sent to reaching its last viewer. */
export async function play(tables: Table[], { forMs, everyMs, actions = Infinity }: Pace): Promise<number[]> {
  const latenciesMs: number[] = [];
  const endAt = performance.now() + forMs;

  const playOne = (table: Table) =>
    new Promise<void>((resolve, reject) => {
      if (table.failure) return reject(table.failure);
      let dueAt = performance.now() + (everyMs ?? 0) * table.random();
      let startedAt = 0;
      const act = (at = performance.now()) => {
        startedAt = at;
        table.act();
      };
      const next = (now: number) => {
        if (Math.max(now, dueAt) >= endAt || latenciesMs.length >= actions) resolve();
        else if (dueAt > now) setTimeout(act, dueAt - now);
        // An action that a slow one held up has been waiting since it was due.
        else act(everyMs ? dueAt : now);
      };
      table.onFailure = (error) => reject((table.failure ??= error));
      table.onDone = () => {
        const now = performance.now();
        latenciesMs.push(now - startedAt);
        if (everyMs) dueAt += everyMs * (0.5 + table.random());
        next(now);
      };
      next(performance.now());
    });

  let timer: NodeJS.Timeout | undefined;
  const stalled = new Promise<never>((_, reject) => {
    timer = setTimeout(
      () => reject(new Error('An action never reached all its viewers.')),
      forMs + PATIENCE_MS,
    );
  });
  await Promise.race([Promise.all(tables.map(playOne)), stalled]).finally(() => clearTimeout(timer));
  return latenciesMs;
}
