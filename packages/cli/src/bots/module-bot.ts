import { setTimeout as sleep } from 'node:timers/promises';
import { isMainThread, Worker } from 'node:worker_threads';
import { BotLost, type Decision } from '@baize/rules';
import { placeOfSyntaxError } from './failure.js';
import { MAIL, Mailbox } from './mailbox.js';
import { answerIn, withPlaces } from './module-side.js';
import type { ModuleJob } from './module-thread.js';
import { afterAwake, farewell, outOfTime, type StartedBot, type Terms } from './running.js';

/** Most answers come at once, and are waited for without a turn of the event loop. */
const BLOCKING_MS = 2;
/** Loading is slow on a busy machine, however short the turns are. */
const LEAST_LOADING_SECONDS = 10;

const stuck = new Set<Worker>();
// A thread that waits in a system call, as for input, cannot be stopped and would keep the process for ever.
if (isMainThread) process.once('exit', () => stuck.size > 0 && process.kill(process.pid, 'SIGKILL'));

/** A module in a thread of its own, so that it shares no module or global with anything else, and can be ended. */
class ModuleBot implements StartedBot {
  readonly #mailbox = new Mailbox();
  readonly #thread: Worker;
  readonly #exited: Promise<unknown>;
  #failure: BotLost | null = null;
  #isStopping = false;

  constructor(
    private readonly name: string,
    job: Pick<ModuleJob, 'path' | 'formatByText'>,
    private readonly terms: Terms,
  ) {
    // Node's warnings would advise changes to package.json that are not needed here.
    const workerData: ModuleJob = { ...job, memory: this.#mailbox.memory, randomSeed: terms.randomSeed };
    this.#thread = new Worker(new URL('./module-thread.js', import.meta.url), {
      workerData,
      execArgv: ['--no-warnings'],
    });
    this.#thread.on('error', (error) => this.#fail(withPlaces(error), error));
    this.#thread.on('exit', (code) => this.#fail(`It exited with code ${code}.`));
    this.#exited = new Promise((resolve) => this.#thread.once('exit', resolve));
    terms.signal.addEventListener('abort', this.#end);
  }

  loaded(): Promise<unknown> {
    return this.#lateAnswer(Math.max(LEAST_LOADING_SECONDS, this.terms.turnSeconds()));
  }

  decide({ choices, me, hand, finished }: Decision): unknown {
    if (this.#failure) throw this.#failure;
    this.#mailbox.put(MAIL.question, JSON.stringify([choices, hand.players.indexOf(me), hand, finished]));
    const isAnswered = this.#mailbox.waitWhile(MAIL.question, BLOCKING_MS);
    return isAnswered ? answerIn(this.#mailbox.read()) : this.#lateAnswer(this.terms.turnSeconds());
  }

  async stop(): Promise<void> {
    this.#isStopping = true;
    if (!this.#failure && this.#mailbox.holds === MAIL.answer) {
      this.#mailbox.put(MAIL.closed);
      await farewell(this.name, this.#exited);
    }
    this.#end();
  }

  readonly #end = (): void => {
    this.terms.signal.removeEventListener('abort', this.#end);
    stuck.add(this.#thread);
    void this.#thread.terminate().then(() => stuck.delete(this.#thread));
  };

  async #lateAnswer(seconds: number): Promise<unknown> {
    const cancel = afterAwake(seconds, () => (this.#failure ??= outOfTime(seconds)));
    while (this.#mailbox.holds === MAIL.question && !this.#failure) await sleep(1);
    cancel();
    if (this.#failure) throw this.#failure;
    return answerIn(this.#mailbox.read());
  }

  #fail(problem: string, cause?: unknown): void {
    if (this.#failure) return;
    this.#failure = new BotLost(problem, { cause });
    if (this.#isStopping && cause)
      console.error(`baize: ${this.name} failed after its last hand: ${problem}`);
    else if (!this.#isStopping && this.#mailbox.holds === MAIL.answer)
      this.terms.onIdleFailure?.(this.#failure);
  }
}

export async function startModule(
  name: string,
  path: string,
  terms: Terms,
  formatByText = false,
): Promise<StartedBot> {
  const bot = new ModuleBot(name, { path, formatByText }, terms);
  try {
    await bot.loaded();
    return bot;
  } catch (error) {
    await bot.stop();
    const { cause } = error as Error;
    // These are how a file fails that package.json gives the wrong format. The hook costs a thread, so it comes second.
    if (!formatByText && (cause instanceof SyntaxError || cause instanceof ReferenceError))
      return startModule(name, path, terms, true);
    throw cause instanceof SyntaxError
      ? new Error((error as Error).message + placeOfSyntaxError(path))
      : error;
  }
}
