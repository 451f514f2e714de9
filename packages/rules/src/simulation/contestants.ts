import type { Hand, HandRules } from '../hand/types.js';
import { viewHand } from '../hand/view.js';
import { distinctName } from '../names.js';
import { BotError, BotLost } from './bot-error.js';
import { briefing } from './briefing.js';
import type { Decide, Decision, SeenTurn } from './decision.js';
import type { decisionOf } from './decision-of.js';
import { isOwnBot, type OwnBot, ownBots } from './own-bots.js';
import { seededRandom } from './seeds.js';

/** A bot that has something to end, such as a thread. Its answers are checked. */
export interface RunningBot {
  decide(decision: Decision): unknown;
  stop(): unknown;
}

/** A bot in another context of this thread, whose decisions must be made of that context's objects. */
export interface ContextBot extends RunningBot {
  decisionOf?: typeof decisionOf;
}

/** `create` is called for each pass over the deals, so that a bot with a memory never meets the same cards twice. */
export type Bot =
  | OwnBot
  | { name: string; decide: Decide }
  | { name: string; create(): Decide | RunningBot | Promise<Decide | RunningBot> };

/** A bot that is lost this often is not started again. */
const LOSSES_TO_FORFEIT = 3;

export function nameOf(bot: Bot): string {
  if (isOwnBot(bot)) return bot;
  if (typeof bot === 'object' && typeof bot.name === 'string' && ('decide' in bot || 'create' in bot))
    return bot.name;
  throw new TypeError(
    "A bot is 'builtin', 'random', 'easy', 'medium', 'hard', { name, decide } or { name, create }.",
  );
}

/** A name that comes again is numbered. */
export const distinctNames = (names: string[]): string[] =>
  names.reduce<string[]>((taken, name) => [...taken, distinctName(name, taken)], []);

export interface Setting {
  rules: HandRules;
  seed: string;
  /** Is told of each failure, and ends the simulation by throwing it. */
  onFailure(error: BotError): void;
}

/** One bot throughout a simulation, of which one copy at a time is running. */
export class Contestant {
  readonly playerId: string;
  decisions = 0;
  failures = 0;
  forfeited = false;
  #losses = 0;
  #starts = 0;
  #copy: { decide(turn: SeenTurn): unknown; noteFinished?(hand: Hand): void; stop?(): unknown } | null = null;

  constructor(
    /** Its place among the bots as they were given. */
    readonly index: number,
    readonly name: string,
    private readonly bot: Bot,
    private readonly setting: Setting,
  ) {
    this.playerId = `bot-${index + 1}`;
  }

  /** `hand` counts the hands of the whole simulation. */
  async start(hand: number): Promise<void> {
    const { bot, setting } = this;
    if (this.forfeited) return;
    if (isOwnBot(bot)) {
      const random = seededRandom(setting.seed, `random ${this.index}.${this.#starts++}`);
      this.#copy = { decide: ownBots[bot](setting.rules, random) };
      return;
    }
    try {
      const made = 'create' in bot ? await bot.create() : bot.decide;
      const running: ContextBot = typeof made === 'function' ? { decide: made, stop() {} } : made;
      const { decide, noteFinished } = briefing((decision) => running.decide(decision), running.decisionOf);
      this.#copy = {
        decide,
        noteFinished: (ended) => noteFinished(viewHand(ended, this.playerId)),
        stop: () => running.stop(),
      };
    } catch (cause) {
      this.forfeited = true;
      setting.onFailure(new BotError(this.name, hand, null, cause));
    }
  }

  async stop(): Promise<void> {
    const copy = this.#copy;
    this.#copy = null;
    await copy?.stop?.();
  }

  /** Its answer, or a promise of one. */
  decide(turn: SeenTurn): unknown {
    this.decisions += 1;
    return this.#copy?.decide(turn);
  }

  noteFinished(hand: Hand): void {
    this.#copy?.noteFinished?.(hand);
  }

  async noteFailure(hand: number, decision: Decision, cause: unknown): Promise<void> {
    this.failures += 1;
    const isLost = cause instanceof BotLost;
    if (isLost && ++this.#losses === LOSSES_TO_FORFEIT) this.forfeited = true;
    this.setting.onFailure(new BotError(this.name, hand, decision, cause));
    if (!isLost) return;
    await this.stop();
    await this.start(hand);
  }
}
