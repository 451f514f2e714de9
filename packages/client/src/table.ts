import type { Message, Reaction, TableCommandName } from '@baize/protocol';
import {
  type BotStrength,
  type Choice,
  type HandPlayer,
  type HandView,
  invariant,
  legalMoves,
  type Move,
  type Person,
  type SeatView,
  type TableSwitches,
  type TableView,
} from '@baize/rules';
import { closed, hasCode } from './error.js';
import type { TableFollower } from './table-follower.js';
import type { Outbox } from './outbox.js';
import { randomHex } from './random.js';
import type { TableEvents, TableState } from './table-state.js';
import { until } from './until.js';

/** A decision that is this player's to make. */
export interface Decision {
  choices: Choice[];
  /** This player's part of the hand. */
  me: HandPlayer;
  hand: HandView;
}

interface TableOwner {
  playerId(): string | null;
  chips(): number | undefined;
  /** The table is no longer wanted. */
  release(): void;
}

/** A table that is being watched. Its methods resolve once the change is stored and the view shows it. */
export class Table {
  readonly #follower: TableFollower;
  readonly #outbox: Outbox;
  readonly #owner: TableOwner;
  #lastCommand: Promise<unknown> = Promise.resolve();

  /** @internal Tables come from a `Room`. */
  constructor(follower: TableFollower, outbox: Outbox, owner: TableOwner) {
    this.#follower = follower;
    this.#outbox = outbox;
    this.#owner = owner;
  }

  get id(): string {
    return this.#follower.tableId;
  }

  get state(): TableState {
    invariant(this.#follower.state, 'a table is handed out after its first snapshot');
    return this.#follower.state;
  }

  get view(): TableView {
    return this.state.view;
  }

  /** This account's seat. */
  get seat(): SeatView | null {
    const playerId = this.#owner.playerId();
    return this.view.seats.find((seat) => seat?.playerId === playerId) ?? null;
  }

  /** What this account may do now. Empty unless it is its turn. */
  get choices(): Choice[] {
    return legalMoves(this.view, this.#owner.playerId() ?? '', this.#owner.chips());
  }

  /** Returns a function that stops the listening. */
  on<Name extends keyof TableEvents>(name: Name, listener: (value: TableEvents[Name]) => void): () => void {
    return this.#follower.on(name, listener);
  }

  /** Resolves with the first view that passes the test, the present one included. Rejects if the table ends first. */
  async until(test: (view: TableView) => unknown): Promise<TableView> {
    return (await until<TableState>(this, ({ view }) => test(view))).view;
  }

  /**
   * Where players buy in, `buyIn` is by default the most that is allowed and affordable. At a contest's table this says
   * that the account is back, so that the table stops moving for it.
   */
  sit(seat?: number, { buyIn }: { buyIn?: number } = {}): Promise<void> {
    return this.#command('sit', { seat, buyIn, invite: this.state.invite ?? undefined });
  }

  /** Adds to this seat's stack between its hands: by default the most that is allowed and affordable. */
  topUp(chips?: number): Promise<void> {
    return this.#command('topUp', { chips });
  }

  /** Shows everyone this account's cards in the hand of hold'em that has just ended. */
  show(): Promise<void> {
    return this.#command('show', { handNumber: this.view.hand?.number ?? 1 });
  }

  /** Gives up the seat; a hand in play is quit, stood or folded first. The table is still watched. */
  leave(): Promise<void> {
    return this.#command('leave', {});
  }

  /**
   * Asks to be dealt into the next hand, with a fresh seed. During a hand, waits for its end first. A seat that owes the
   * big blind posts it, unless it has chosen to `waitForBlind`.
   */
  async ready({ waitForBlind }: { waitForBlind?: boolean } = {}): Promise<void> {
    const { next } = await this.until((view) => view.next);
    if (this.#follower.ended) throw this.#follower.ended;
    const handNumber = next?.number ?? 0;
    const offer = this.seat?.seed ? null : this.#follower.verifier.offerSeed();
    try {
      await this.#command('ready', { handNumber, seed: offer?.seed, waitForBlind });
      offer?.accepted();
    } catch (error) {
      if (!hasCode(error, 'already_ready', 'wrong_hand')) throw error;
      // Another tab got there first, or the hand began without us.
      await this.#follower.refresh();
      if (!this.seat?.ready && !this.#isIn(this.view.hand, handNumber)) await this.ready({ waitForBlind });
    }
  }

  /** Adds a fresh seed to the hand that waits to be dealt, without getting ready. A contest's table deals all the same. */
  async addSeed(): Promise<void> {
    const { next } = this.view;
    const offer = this.seat?.seed === '' && next && this.#follower.verifier.offerSeed();
    if (!offer) return;
    try {
      await this.#command('ready', { handNumber: next.number, seed: offer.seed, seedOnly: true });
      offer.accepted();
    } catch (error) {
      // Another tab got there first, or the hand has begun.
      if (!hasCode(error, 'already_ready', 'wrong_hand')) throw error;
    }
  }

  sitOut(): Promise<void> {
    return this.#command('sitOut', {});
  }

  /** Answers the open turn. Give `turn` to answer only the turn that a person was looking at. */
  move({ move, amount }: Move, turn = this.view.hand?.turn?.id ?? ''): Promise<void> {
    return this.#command('move', { turn, move, amount });
  }

  /** Gets ready, lets `decide` make each decision, and resolves with the finished hand. Takes up a hand in play. */
  async playHand(decide: (decision: Decision) => Move | Promise<Move>): Promise<HandView> {
    const id = await this.#getDealtIn();
    for (;;) {
      await this.until(({ hand }) => hand?.id !== id || hand.result || this.choices.length > 0);
      const { hand } = this.view;
      // The hand went by while this client was away, or the server has lost it.
      if (hand?.id !== id) return this.playHand(decide);
      if (hand.result) return hand;
      const { choices } = this;
      const me = hand.players.find(({ playerId }) => playerId === this.#owner.playerId());
      if (!me || choices.length === 0) continue;
      const chips = this.#owner.chips();
      try {
        await this.move(await decide({ choices, me, hand }), hand.turn?.id);
      } catch (error) {
        if (!hasCode(error, 'turn_over', 'not_your_turn', 'not_enough_chips')) throw error;
        await this.#follower.refresh();
        // Asking again is of use only if the chips went elsewhere in the meantime.
        if (error.code === 'not_enough_chips' && this.#owner.chips() === chips) throw error;
      }
      if (this.#follower.ended && !this.view.hand?.result) throw this.#follower.ended;
    }
  }

  say(text: string): Promise<void> {
    return this.#outbox.sendOnce('chat', { tableId: this.id, text });
  }

  /** Sends a reaction from this account's seat. Everyone's arrive as the room's `reaction` event. */
  react(reaction: Reaction['reaction']): Promise<void> {
    return this.#outbox.sendOnce('react', { tableId: this.id, reaction });
  }

  /** For the host. A pause takes effect between hands. */
  configure(change: Partial<TableSwitches> & { paused?: boolean }): Promise<void> {
    return this.#command('configure', change);
  }

  /**
   * Deals in everyone seated at a table that waits for its host, or resumes a paused one. For the host, and from
   * `view.hostAwayAt` for anyone seated.
   */
  start(): Promise<void> {
    return this.#command('start', {});
  }

  /** For the host. If a bot has that seat already, nothing changes. */
  addBot(seat?: number, { strength }: { strength?: BotStrength } = {}): Promise<void> {
    return this.#command('addBot', { seat, strength });
  }

  /** For the host: up to 50 of those who watch with an account and no seat. */
  async spectators(): Promise<Person[]> {
    return (await this.#outbox.send('listSpectators', { tableId: this.id })).spectators;
  }

  /** For the host. A player goes between hands, and a spectator at once. */
  remove(playerId: string): Promise<void> {
    return this.#command('remove', { playerId });
  }

  /** For the host. */
  handOver(playerId: string): Promise<void> {
    return this.#command('handOver', { playerId });
  }

  /** For the host of a private table. The old invitation stops working, and `state.invite` becomes the new one. */
  async replaceInvite(): Promise<void> {
    await this.#command('replaceInvite', { invite: this.state.invite ?? undefined });
    await this.#follower.refresh();
  }

  /** Stops watching. A seat is kept. */
  close(): void {
    if (this.#follower.ended) return;
    this.#follower.end(closed());
    this.#owner.release();
  }

  #isIn(hand: HandView | null, number = hand?.number): boolean {
    const playerId = this.#owner.playerId();
    return (
      hand !== null && hand.number === number && hand.players.some((player) => player.playerId === playerId)
    );
  }

  /** Resolves with the id of the hand that this account is in. */
  async #getDealtIn(): Promise<string> {
    for (;;) {
      const { hand } = this.view;
      if (hand?.turn && this.#isIn(hand)) return hand.id;
      await this.ready();
      const dealt = (view: TableView) =>
        view.hand?.id !== hand?.id && this.#isIn(view.hand) ? view.hand : null;
      const mine = dealt(await this.until((view) => dealt(view) ?? !this.seat?.ready));
      if (mine) return mine.id;
    }
  }

  /** Commands go one at a time, so that resending one cannot put it behind a later one. */
  async #command<Name extends TableCommandName>(
    name: Name,
    fields: Omit<Message<Name>, 'id' | 'tableId'>,
  ): Promise<void> {
    const message = { id: randomHex(8), tableId: this.id, ...fields } as Message<Name>;
    const sent = this.#lastCommand.then(() => this.#outbox.send(name, message));
    this.#lastCommand = sent.catch(() => undefined);
    // The answer to a repeat comes without its update.
    if (!(await sent).folded) await this.#follower.refresh();
  }
}
