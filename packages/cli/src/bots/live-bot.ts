import { setTimeout as sleep } from 'node:timers/promises';
import {
  BotError,
  briefing,
  decisionOf,
  type HandView,
  invariant,
  type Move,
  ownBots,
  readAnswer,
  type SeenTurn,
  type TableOptions,
  TURN_SECONDS,
} from '@baize/rules';
import type { Stop } from '../terminal/stop.js';
import type { StartedBot } from './running.js';
import type { BotSource } from './source.js';
import { startBot, withDecision } from './start.js';

/** A bot that plays in a room. */
export class LiveBot {
  #started: StartedBot | null = null;
  #turnSeconds: number = TURN_SECONDS.min;
  readonly #briefing = briefing((decision) => this.#started?.decide(decision));
  readonly #ending = new AbortController();

  constructor(
    private readonly source: BotSource,
    private readonly delayMs: number,
  ) {}

  /** Comes before it takes a seat, so that it is ready by its first turn or has failed before. */
  async start(stop: Stop): Promise<void> {
    const { source } = this;
    if (source.kind === 'own') return;
    this.#started = await startBot(source, {
      turnSeconds: () => this.#turnSeconds,
      signal: this.#ending.signal,
      onIdleFailure: ({ message }) =>
        stop.because(new Error(`${source.name} failed while it had no turn: ${message}`)),
    }).catch((cause: unknown) => {
      throw new BotError(source.name, 0, null, cause);
    });
  }

  readonly noteFinished = (hand: HandView): void => this.#briefing.noteFinished(hand);

  /** Its `decide` for the table that it is at. That throws unless a legal move comes within the table's turn clock. */
  decideAt(optionsOf: () => TableOptions): (turn: SeenTurn) => Promise<Move> {
    const { source } = this;
    return async (turn) => {
      const options = optionsOf();
      const { hand, me } = turn;
      invariant(hand.turn, 'a bot is asked in an open turn');
      this.#turnSeconds = options.turnSeconds;
      const decide =
        source.kind === 'own' ? ownBots[source.name](options, Math.random) : this.#briefing.decide;
      try {
        const [answer] = await Promise.all([decide(turn), sleep(this.delayMs)]);
        return readAnswer(answer, hand.turn, me.chips);
      } catch (cause) {
        throw withDecision(new BotError(source.name, hand.number, decisionOf(turn, []), cause));
      }
    };
  }

  /** Gives it time to save what it has learnt. */
  async close(): Promise<void> {
    await this.#started?.stop();
    this.#ending.abort();
  }
}
