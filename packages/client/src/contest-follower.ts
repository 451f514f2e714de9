import type { ContestView } from '@baize/rules';
import { Emitter } from './emitter.js';
import { BaizeError } from './error.js';
import type { Outbox } from './outbox.js';

/** All that is known of a contest. It is replaced on every change, never altered. */
export interface ContestState extends ContestView {
  /** Set once no more will be heard of the contest, with the reason. A finished one is still heard of. */
  ended: BaizeError | null;
}

export interface ContestEvents {
  change: ContestState;
}

/** Keeps one contest's state in step with the server, which sends the whole view whenever it differs. */
export class ContestFollower extends Emitter<ContestEvents> {
  state: ContestState | null = null;
  /** The reason that following ended, even if that was before its first view. */
  ended: BaizeError | null = null;
  /** The lines of the standings that are wanted. */
  range: { offset?: number; limit?: number } = {};
  readonly #outbox: Outbox;

  constructor(
    readonly code: string,
    outbox: Outbox,
  ) {
    super();
    this.#outbox = outbox;
  }

  /** Asks for the view as it is now, which also subscribes this connection. A refusal ends the following. */
  async catchUp(): Promise<void> {
    if (this.ended) return;
    try {
      await this.#outbox.send('watchContest', { code: this.code, ...this.range });
    } catch (error) {
      if (!(error instanceof BaizeError)) throw error;
      this.end(error);
    }
  }

  take(view: ContestView): void {
    if (!this.ended) this.emit('change', (this.state = { ...view, ended: null }));
  }

  end(reason: BaizeError): void {
    if (this.ended) return;
    this.ended = reason;
    if (this.state) this.emit('change', (this.state = { ...this.state, ended: reason }));
  }
}
