import type { Failure } from '@baize/protocol';
import pLimit, { type LimitFunction } from 'p-limit';
import { KeyedQueue } from '../base/keyed-queue.js';

interface LineOptions {
  /** How many may wait under one key. */
  mostWaiting: number;
  /** How many keys are served at a time. Without it, all are. */
  atOnce?: number;
  /** How many keys may have work under way. */
  mostKeys?: number;
  refusal: Failure;
}

/** Does each key's work a piece at a time, so that the keys take turns and none can crowd out another. */
export class Line {
  readonly #byKey: KeyedQueue;
  readonly #inTurn: LimitFunction;

  constructor(private readonly options: LineOptions) {
    this.#byKey = new KeyedQueue(options.mostWaiting);
    this.#inTurn = pLimit(options.atOnce ?? Infinity);
  }

  async join<Result>(key: string, work: () => Promise<Result>): Promise<Result | Failure> {
    const { mostKeys = Infinity, refusal } = this.options;
    if (this.#inTurn.activeCount + this.#inTurn.pendingCount >= mostKeys) return refusal;
    return this.#byKey.join(key, () => this.#inTurn(work)) ?? refusal;
  }
}
