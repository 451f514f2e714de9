import { setTimeout as sleep } from 'node:timers/promises';
import type { Room, Table } from '@baize/client';
import { type HandView, mayStart } from '@baize/rules';
import { askNextStep, getChips, topUp } from './between-hands.js';
import { presentations } from './games/index.js';
import type { Questions } from './questions.js';
import { type Screen, toned } from './screen.js';
import type { Place, Seat } from './seat.js';
import type { Stop } from './stop.js';
import { isRefusal } from './visit.js';

const RECHECK_MS = 250;

/** Plays hand after hand, asking the person for each decision. */
export class Player {
  constructor(
    private readonly room: Room,
    private readonly ask: Questions,
    private readonly screen: Screen,
    private readonly stop: Stop,
  ) {}

  async playAt(seat: Seat): Promise<void> {
    for (;;) {
      const place = await this.stop.race(seat.take());
      const { table } = place;
      if (!this.#isPlaying(table)) {
        const { room, ask, screen } = this;
        const hasChips = await this.stop
          .race(getChips({ room, ask, screen }, table))
          .catch((error: unknown) => this.#explain(error));
        if (hasChips === false) return;
        await this.stop.race(this.#getDealtIn(table));
      }
      await this.#playOut(place);
      if (!(await this.#wantsMore(table))) return;
    }
  }

  async #wantsMore(table: Table): Promise<boolean> {
    const { room, screen } = this;
    for (;;) {
      // Another window of the same account may get the seat dealt in, which answers the question.
      const isOpen = () => !this.#isPlaying(table);
      const step = await this.#askWhile(table, isOpen, (ask) => askNextStep({ room, ask, screen }, table));
      if (step !== 'top up' && step !== 'show') return step !== 'no';
      await this.stop
        .race<unknown>(
          step === 'show'
            ? table.show()
            : this.#askWhile(table, isOpen, (ask) => topUp({ room, ask, screen }, table)),
        )
        .catch((error: unknown) => this.#explain(error));
    }
  }

  /** At a contest's table, which deals unasked. Ends by throwing the reason that there are no more hands. */
  async playRound(place: Place): Promise<never> {
    const { table } = place;
    const isAway = () => !table.state.ended && table.seat?.sittingOut === true;
    for (;;) {
      if (isAway()) {
        const prompt = 'You missed two turns, so the table moves for you. Press Enter to play again> ';
        if (await this.#askWhile(table, isAway, (ask) => ask.enter(prompt)))
          await this.stop.race(table.sit());
      } else if (this.#isPlaying(table)) await this.#playOut(place);
      else {
        await this.stop.race(table.ready());
        await this.stop.race(table.until(() => !table.seat?.ready || this.#isPlaying(table)));
      }
    }
  }

  #positionIn(hand: HandView | null): number {
    return hand?.players.findIndex(({ playerId }) => playerId === this.room.state.account?.id) ?? -1;
  }

  #isIn(hand: HandView | null): boolean {
    return this.#positionIn(hand) >= 0;
  }

  #isPlaying({ view }: Table): boolean {
    return !view.next && this.#isIn(view.hand);
  }

  /** Also returns if the seat is lost or sat out first. */
  async #getDealtIn(table: Table): Promise<void> {
    if (!table.view.next) this.screen.say(toned('dim', 'You will be dealt in when this hand is over.'));
    const lastId = table.view.hand?.id;
    try {
      await table.ready();
    } catch (error) {
      return this.#explain(error);
    }
    const isOver = () =>
      !table.seat?.ready || (table.view.hand?.id !== lastId && this.#isIn(table.view.hand));
    if (!isOver()) this.screen.say(toned('dim', 'Waiting for the next hand to start...'));
    await this.#offerStart(table, isOver);
  }

  /** Nobody else may be there to start a paused table: the host's role can fall to this seat, or the host go away. */
  async #offerStart(table: Table, isOver: () => boolean): Promise<void> {
    const isOpen = () =>
      !isOver() &&
      table.view.paused &&
      mayStart(table.view, this.room.state.account?.id ?? null, this.room.now());
    while (!isOver()) {
      if (table.state.ended) throw table.state.ended;
      if (!isOpen()) {
        const { view } = table;
        // The host comes to count as away by time alone, with no event.
        await (view.hostAwayAt
          ? sleep(RECHECK_MS, null, { ref: false })
          : table.until((now) => now !== view));
      } else if (await this.#askWhile(table, isOpen, (ask) => ask.enter('Press Enter to start the hand> '))) {
        await table.start().catch((error: unknown) => this.#explain(error));
      }
    }
  }

  async #playOut({ table, narrator }: Place): Promise<void> {
    const game = presentations[table.view.options.game];
    while (this.#isPlaying(table)) {
      if (table.state.ended) throw table.state.ended;
      const turn = table.view.hand?.turn?.id;
      const isAsked = () =>
        !table.state.ended && table.view.hand?.turn?.id === turn && table.choices.length > 0;
      if (!isAsked()) {
        await this.stop.race(table.until(() => !this.#isPlaying(table) || table.choices.length > 0));
        continue;
      }
      const move = await this.#askWhile(table, isAsked, (ask) =>
        game.decide(
          { choices: table.choices, view: table.view, position: this.#positionIn(table.view.hand) },
          ask,
        ),
      );
      if (!move) continue;
      narrator.typedMove = move.move;
      await this.stop.race(table.move(move, turn)).catch((error: unknown) => this.#explain(error));
      narrator.typedMove = null;
    }
  }

  /** Null if the table moved on before the question was answered. */
  async #askWhile<Answer>(
    table: Table,
    isOpen: () => boolean,
    question: (ask: Questions) => Promise<Answer>,
  ): Promise<Answer | null> {
    const withdrawal = new AbortController();
    const unfollow = table.on('change', () => isOpen() || withdrawal.abort());
    try {
      return await question(this.ask.until(withdrawal.signal));
    } catch (error) {
      if (error === withdrawal.signal.reason) return null;
      throw error;
    } finally {
      unfollow();
    }
  }

  /** A refusal that a person can get over is told, and play goes on. */
  #explain(error: unknown): void {
    if (
      !isRefusal(
        error,
        'turn_over',
        'not_your_turn',
        'not_enough_chips',
        'illegal_bet',
        'illegal_move',
        'wrong_hand',
        'not_seated',
        'not_host',
        'too_few_players',
      )
    )
      throw error;
    this.screen.say(toned('yellow', error.message));
  }
}
