import { noteSlow } from './crashes.js';
import { BotThrew, Flooded, NoDecide, TimedOut } from './faults.js';
import { Frame } from './frame.js';
import { loadingOf, type Program, syntaxErrorIn } from './languages.js';
import { type Loading, type Reply, WORKER_SCRIPT } from './worker.js';

export const LIMIT_MS = { start: 10_000, decision: 1000 } as const;
const SLOW_MS = 100;
const MAX_REPLY_LENGTH = 20_000;

function readReply(data: unknown): Reply | null {
  try {
    return typeof data === 'string' && data.length <= MAX_REPLY_LENGTH
      ? (Object(JSON.parse(data)) as Reply)
      : null;
  } catch {
    return null;
  }
}

/** One bot, in a worker of its own that has no network, no storage and nothing of the page. */
export class Sandbox {
  readonly #frame = new Frame();
  #port: MessagePort | null = null;
  #answer: ((reply: Reply | Error) => void) | null = null;

  constructor(
    readonly name: string,
    private readonly program: Program,
    private readonly onPrint?: (text: string) => void,
  ) {}

  /** Starts the bot afresh, with no memory. */
  async start(): Promise<void> {
    const loading = await loadingOf(this.program);
    this.#hangUp();
    // A frame that has died is found out by the first try, and replaced by the second.
    const port =
      (await this.#frame.startWorker(WORKER_SCRIPT)) ?? (await this.#frame.startWorker(WORKER_SCRIPT));
    if (!port) throw new TimedOut();
    this.#port = port;
    port.onmessage = ({ data }) => {
      const reply = this.#answer && readReply(data);
      if (reply) this.#answer?.(reply);
      else void this.stop();
    };
    try {
      if ((await this.#ask(loading, LIMIT_MS.start)).hasNoDecide) throw new NoDecide();
    } catch (error) {
      await this.stop();
      const isUnread = error instanceof BotThrew && error.name === 'SyntaxError' && !loading.python;
      const found = isUnread && (await syntaxErrorIn(loading.code));
      throw found ? new BotThrew(error.name, found.message, found.line) : error;
    }
  }

  /** Whatever the bot returns, unchecked. After a `BotLost` it has to be started again. */
  async decide(decision: object, limitMs: number = LIMIT_MS.decision): Promise<unknown> {
    const text = JSON.stringify(decision);
    try {
      return (await this.#ask(text, limitMs)).answer;
    } catch (error) {
      if (!(error instanceof TimedOut) || (await this.stop())) throw error;
      // Its frame has died, which may have been another bot's doing.
      await this.start();
      return (await this.#ask(text, limitMs)).answer;
    }
  }

  /** Ends the worker. False if the frame was dead already. */
  stop(): Promise<boolean> {
    this.#hangUp();
    return this.#frame.endWorker();
  }

  close(): void {
    this.#hangUp();
    this.#frame.close();
  }

  #hangUp(): void {
    this.#port?.close();
    this.#port = null;
    this.#answer?.(new Flooded());
  }

  async #ask(message: Loading | string, limitMs: number): Promise<Reply> {
    const port = this.#port;
    if (!port) throw new Flooded();
    let unnote: (() => void) | undefined;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const reply = await new Promise<Reply | Error>((resolve) => {
      this.#answer = resolve;
      // In two steps, so that an answer which came while the page was busy is read before the time is called up.
      timer = setTimeout(() => {
        unnote = noteSlow(this.name);
        timer = setTimeout(resolve, limitMs - SLOW_MS, new TimedOut());
      }, SLOW_MS);
      port.postMessage(message);
    });
    this.#answer = null;
    clearTimeout(timer);
    unnote?.();
    if (reply instanceof Error) throw reply;
    const { printed, thrown } = reply;
    if (printed && typeof printed === 'string') this.onPrint?.(printed);
    if (!thrown) return reply;
    const text = (value: unknown) => (typeof value === 'string' ? value : '');
    throw new BotThrew(
      text(thrown.name),
      text(thrown.message),
      Number.isInteger(thrown.line) ? thrown.line : null,
    );
  }
}
