import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { BotError, type Decide, invariant, ownBots, readAnswer, type TableOptions } from '@baize/rules';
import type { Stop } from '../terminal/stop.js';
import { explainFailure, noAnswer } from './failure.js';
import { killGroup, ProgramBot } from './program-bot.js';
import type { BotSource } from './source.js';

const MODULE_PROGRAM = fileURLToPath(new URL('./module-program.js', import.meta.url));

/** A bot that plays in a room. It starts at once, so that it is ready by its first turn or has failed before. */
export class LiveBot {
  readonly #program: ProgramBot | null = null;
  #pid: number | null = null;

  constructor(
    private readonly source: BotSource,
    private readonly delayMs: number,
    stop: Stop,
  ) {
    if (source.kind === 'own') return;
    const command =
      source.kind === 'program' ? source.command : [process.execPath, MODULE_PROGRAM, source.path];
    this.#program = new ProgramBot(command, {
      onStart: (pid) => (this.#pid = pid),
      onIdleFailure: ({ message }) =>
        stop.because(new Error(`${source.name} failed while it had no turn: ${message}`)),
    });
    this.#program.start();
  }

  /** Its `decide` for the table that it is at. That throws unless a legal move comes within the table's turn clock. */
  decideAt(optionsOf: () => TableOptions): Decide {
    const { source } = this;
    return async (decision) => {
      const options = optionsOf();
      const decide =
        source.kind === 'own' ? ownBots[source.name](options, Math.random) : this.#program?.decide;
      const { hand, me } = decision;
      invariant(decide && hand.turn, 'a bot is asked in an open turn');
      let timer: NodeJS.Timeout | undefined;
      const late = new Promise<never>((_, reject) => {
        const { turnSeconds } = options;
        timer = setTimeout(
          () => reject(new Error(noAnswer(source, turnSeconds))),
          turnSeconds * 1000,
        ).unref();
      });
      try {
        const [answer] = await Promise.all([Promise.race([decide(decision), late]), sleep(this.delayMs)]);
        if (source.kind === 'module' && 'failure' in answer) throw new Error(String(answer.failure));
        return readAnswer(answer, hand.turn, me.chips);
      } catch (cause) {
        throw new Error(explainFailure(new BotError(source.name, hand.number, decision, cause)), { cause });
      } finally {
        clearTimeout(timer);
      }
    };
  }

  /** Ends its input. Whatever is still running when this process exits is killed. */
  close(): void {
    this.#program?.close();
    process.once('exit', () => this.#pid && killGroup(this.#pid));
  }
}
