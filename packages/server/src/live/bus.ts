import { EventEmitter } from 'node:events';
import type { ChatLine } from '@baize/protocol';
import type { Redis } from 'ioredis';
import { repeat, reportTo } from '../base/periodic.js';
import type { Log } from '../base/log.js';
import type { Store } from '../redis/store.js';
import { type TableUpdate, decodeUpdate } from '../tables/update.js';

/** A subscriber that never speaks would not notice a link that was cut without a word. */
const PING_MS = 2000;

/** What nodes tell each other beside their commits. */
interface Notices {
  /** These accounts, their chips or their sessions have changed. */
  accounts: string[];
  /** Who watches these tables has changed. */
  presence: string[];
  chat: ChatLine;
  /** There are commands for tables in Redis. */
  storedCommands: null;
}

type BusEvents = { [Kind in keyof Notices]: [Notices[Kind]] } & {
  update: [TableUpdate];
  /** The subscription was down, and what was published meanwhile is lost. */
  gap: [];
};

/**
 * The one pub/sub channel between nodes. A message is `KIND` or `KIND SENDER`, a line break, and its body.
 * A node skips what it sent itself, having acted on it directly.
 */
export class Bus extends EventEmitter<BusEvents> {
  readonly #stopPinging: () => void;

  private constructor(
    private readonly nodeId: string,
    private readonly store: Store,
    private readonly subscriber: Redis,
    log: Log,
  ) {
    super();
    const ping = async () => void (await subscriber.ping());
    this.#stopPinging = repeat(
      () => PING_MS,
      ping,
      () => undefined,
    );
    subscriber.on('ready', () => {
      // A failure means that it is down again, and this runs once more when it is back.
      subscriber.subscribe(store.keys.bus).then(
        () => this.emit('gap'),
        () => undefined,
      );
    });
    subscriber.on('message', (_channel: string, message: string) => {
      try {
        this.#receive(message);
      } catch (error) {
        reportTo(log, 'handle a message from another node')(error);
      }
    });
  }

  static async open(nodeId: string, store: Store, log: Log): Promise<Bus> {
    const subscriber = await store.connectAgain();
    try {
      await subscriber.subscribe(store.keys.bus);
    } catch (error) {
      subscriber.disconnect();
      throw error;
    }
    return new Bus(nodeId, store, subscriber, log);
  }

  async publish<Kind extends keyof Notices>(kind: Kind, body: Notices[Kind]): Promise<void> {
    await this.store.run([
      ['PUBLISH', this.store.keys.bus, `${kind} ${this.nodeId}\n${JSON.stringify(body)}`],
    ]);
  }

  close(): void {
    this.#stopPinging();
    this.subscriber.disconnect();
  }

  #receive(message: string): void {
    const bodyAt = message.indexOf('\n') + 1;
    const [kind, sender] = message.slice(0, bodyAt - 1).split(' ');
    if (sender === this.nodeId) return;
    const body = message.slice(bodyAt);
    if (kind === 'commits') for (const line of body.split('\n')) this.emit('update', decodeUpdate(line));
    else if (kind === 'storedCommands') this.emit(kind, null);
    else if (kind === 'chat') this.emit(kind, JSON.parse(body) as ChatLine);
    else if (kind === 'accounts' || kind === 'presence') this.emit(kind, JSON.parse(body) as string[]);
  }
}
