import { type ContestCommandName, type Message, STANDINGS_SHOWN } from '@baize/protocol';
import {
  type BotStrength,
  type ContestRequest,
  type HandView,
  invariant,
  type Move,
  refuse,
} from '@baize/rules';
import type { ContestEvents, ContestFollower, ContestState } from './contest-follower.js';
import { BaizeError, closed, hasCode } from './error.js';
import type { Outbox } from './outbox.js';
import { randomHex } from './random.js';
import type { Decision, Table } from './table.js';
import { until } from './until.js';

type Decide = (decision: Decision) => Move | Promise<Move>;

export interface ContestOwner {
  watchTable(tableId: string): Promise<Table>;
  create(options: ContestRequest, follows: string): Promise<Contest>;
  /** The contest is no longer wanted. */
  release(): void;
}

/** A contest that is being watched. Its methods resolve once the change is stored and the state shows it. */
export class Contest {
  readonly #follower: ContestFollower;
  readonly #outbox: Outbox;
  readonly #owner: ContestOwner;

  /** @internal Contests come from a `Room`. */
  constructor(follower: ContestFollower, outbox: Outbox, owner: ContestOwner) {
    this.#follower = follower;
    this.#outbox = outbox;
    this.#owner = owner;
  }

  get code(): string {
    return this.#follower.code;
  }

  get state(): ContestState {
    invariant(this.#follower.state, 'a contest is handed out after its first view');
    return this.#follower.state;
  }

  /** Returns a function that stops the listening. */
  on<Name extends keyof ContestEvents>(
    name: Name,
    listener: (value: ContestEvents[Name]) => void,
  ): () => void {
    return this.#follower.on(name, listener);
  }

  /** Resolves with the first state that passes the test, the present one included. Rejects if `ended` comes first. */
  until(test: (state: ContestState) => unknown): Promise<ContestState> {
    return until(this, test);
  }

  /** Chooses the lines that `state.standings` holds. At first they are the top 10, and they can be 50. */
  showStandings(offset: number, limit: number = STANDINGS_SHOWN.default): Promise<void> {
    this.#follower.range = { offset, limit: Math.min(limit, STANDINGS_SHOWN.max) };
    return this.#follower.catchUp();
  }

  withdraw(): Promise<void> {
    return this.#command('withdrawFromContest', {});
  }

  /**
   * Plays every hand, from table to table and through reconnections, and resolves with the state at the end.
   * `onHand` is given each of those hands once it is over.
   */
  async play(decide: Decide, onHand?: (hand: HandView) => void): Promise<ContestState> {
    if (!this.state.me)
      throw new BaizeError(refuse('not_seated.contest', 'You have not entered this contest.'));
    const atTable = ({ me }: ContestState) => (me && me.chips > 0 ? me.tableId : null);
    for (;;) {
      const state = await this.until((now) => now.status === 'finished' || atTable(now));
      const tableId = atTable(state);
      if (!tableId) return state;
      await this.#playAt(tableId, decide, onHand);
      // The table may know that it is over before the contest does. If Redis was rolled back, it is not over.
      await this.#follower.catchUp();
    }
  }

  /** For the host. */
  start(): Promise<void> {
    return this.#command('startContest', {});
  }

  /** For the host. Takes effect between hands, and stops the time limit. */
  pause(): Promise<void> {
    return this.#command('pauseContest', { paused: true });
  }

  /** For the host. */
  resume(): Promise<void> {
    return this.#command('pauseContest', { paused: false });
  }

  /** For the host. The hands in play are finished first. A contest that has not started is dropped. */
  end(): Promise<void> {
    return this.#command('endContest', {});
  }

  /** For the host. With `total`, adds one only if `state.bots` is less, so that asking twice adds one. */
  addBot({ total, strength }: { total?: number; strength?: BotStrength } = {}): Promise<void> {
    return this.#command('addContestBot', { bots: total, strength });
  }

  /** For the host. */
  remove(playerId: string): Promise<void> {
    return this.#command('removeEntrant', { playerId });
  }

  /**
   * Makes a contest with the same options. If this one's host does so, its viewers get the code as `nextCode`,
   * and asking again gives the same contest until that has finished.
   */
  again(): Promise<Contest> {
    return this.#owner.create(this.state.options, this.code);
  }

  /** Stops watching. An entrant stays in the contest. */
  close(): void {
    if (this.#follower.ended) return;
    this.#follower.end(closed());
    this.#owner.release();
  }

  /** Resolves when the table has no more hands for this account. */
  async #playAt(tableId: string, decide: Decide, onHand?: (hand: HandView) => void): Promise<void> {
    let table: Table | undefined;
    try {
      table = await this.#owner.watchTable(tableId);
      await this.#untilSeated(table);
      while (!this.#follower.ended) {
        // Someone who comes back in the middle of a hand makes its remaining decisions.
        if (table.seat?.sittingOut) await table.sit();
        const hand = await table.playHand(decide);
        onHand?.(hand);
      }
    } catch (error) {
      if (!hasCode(error, 'no_such_table', 'not_seated', 'not_enough_chips', 'barred')) throw error;
      // With chips left, it was `decide` that asked for too many.
      if (error.code === 'not_enough_chips' && table?.choices.length) throw error;
    } finally {
      table?.close();
    }
    if (this.#follower.ended) throw this.#follower.ended;
  }

  /** A knockout names a player's next table a moment before that table has seated them. */
  async #untilSeated(table: Table): Promise<void> {
    if (table.seat) return;
    await Promise.race([table.until(() => table.seat), this.until(({ me }) => me?.tableId !== table.id)]);
  }

  async #command<Name extends ContestCommandName>(
    name: Name,
    fields: Omit<Message<Name>, 'id' | 'code'>,
  ): Promise<void> {
    await this.#outbox.send(name, { id: randomHex(8), code: this.code, ...fields } as Message<Name>);
    await this.#follower.catchUp();
  }
}
