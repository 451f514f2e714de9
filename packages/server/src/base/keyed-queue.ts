import pLimit, { type LimitFunction } from 'p-limit';

/** A bounded waiting line for each key, whose work is done one piece at a time. An empty line takes no room. */
export class KeyedQueue {
  readonly #lines = new Map<string, { inTurn: LimitFunction; length: number }>();

  constructor(private readonly maxLength: number) {}

  /** Null if that line is full. */
  join<Result>(key: string, work: () => Promise<Result>): Promise<Result> | null {
    const line = this.#lines.get(key) ?? { inTurn: pLimit(1), length: 0 };
    if (line.length >= this.maxLength) return null;
    this.#lines.set(key, line);
    line.length += 1;
    return line.inTurn(work).finally(() => {
      if (--line.length === 0) this.#lines.delete(key);
    });
  }
}
