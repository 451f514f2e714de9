import { EventEmitter } from 'node:events';
import type { ChatDeletion, ChatLine } from '@baize/protocol';
import type { Redis } from 'ioredis';
import type { Log } from '../base/log.js';
import { repeat, reportTo } from '../base/periodic.js';
import { explain, UNAVAILABLE } from './errors.js';
import type { Store } from './store.js';

/** A subscriber that never speaks would not notice a link that was cut without a word. */
const PING_MS = 2000;

/** What nodes tell each other, as JSON. */
export interface Notices {
  /** To every node: these accounts, their chips or their sessions have changed. */
  accounts: string[];
  /** To every node: there are commands for tables in Redis. */
  storedCommands: null;
  /** To a table's nodes: who watches it has changed. */
  presence: string;
  /** To a table's nodes. */
  reaction: { tableId: string; playerId: string; reaction: string };
  /** To a table's nodes, or from a contest to every node. */
  chat: ChatLine;
  chatDeleted: ChatDeletion;
  /** To every node: staff have moved a switch or made an announcement. */
  roomControls: null;
  /** To every node: who is connected to you? See live/census.ts. */
  censusAsked: { id: string; after: string };
  censusAnswered: { id: string; report: object };
  /** To a table's nodes. See `PublishedCommit` in tables/update.ts. */
  commit: object;
  /** To an account's nodes: a commit at a table that they may not serve has changed its balance. */
  balance: { accountId: string; chips: number; tableId: string };
}

/** Only what a commit publishes has a stamp. */
type BusEvents = { [Kind in keyof Notices]: [body: Notices[Kind], stamp: number] } & {
  /** The subscription was down, and what was published meanwhile is lost. */
  gap: [];
};

/** What has a channel of its own, so that a node hears only of what it serves. */
export type Topic = `table:${string}` | `account:${string}`;

interface Subscription {
  users: number;
  confirmed: Promise<void>;
  isConfirmed: boolean;
}

const channelOf = ({ keys }: Store, topic?: Topic) => (topic ? `${keys.bus}:${topic}` : keys.bus);
const ignore = () => undefined;

/** The Redis command that sends a notice to a topic's nodes, or else to all. `sender` is a node that knows already. */
export const publication = <Kind extends keyof Notices>(
  store: Store,
  kind: Kind,
  body: Notices[Kind],
  topic?: Topic,
  sender = '',
): string[] => ['PUBLISH', channelOf(store, topic), `${kind} ${sender}\n${JSON.stringify(body)}`];

/** What a commit has the script publish. */
export type Notice = [topic: Topic, kind: keyof Notices, json: string];

export const notice = <Kind extends keyof Notices>(topic: Topic, kind: Kind, body: Notices[Kind]): Notice => [
  topic,
  kind,
  JSON.stringify(body),
];

/**
 * Pub/sub between nodes. A message is `KIND SENDER STAMP`, of which only the kind is needed, a line break, and JSON.
 * A node skips what it sent itself, having acted on it directly.
 */
export class Bus extends EventEmitter<BusEvents> {
  readonly #subscriptions = new Map<Topic, Subscription>();
  readonly #stopPinging: () => void;

  private constructor(
    readonly nodeId: string,
    private readonly store: Store,
    private readonly subscriber: Redis,
    log: Log,
  ) {
    super();
    this.#stopPinging = repeat(
      () => PING_MS,
      async () => void (await subscriber.ping()),
      ignore,
    );
    subscriber.on('close', () => this.#subscriptions.forEach((entry) => (entry.isConfirmed = false)));
    subscriber.on('ready', () => {
      for (const [topic, entry] of this.#subscriptions) entry.confirmed = this.#send(topic);
      // A failure means that it is down again, and this runs once more when it is back.
      subscriber.subscribe(channelOf(store)).then(() => this.emit('gap'), ignore);
    });
    subscriber.on('messageBuffer', (_channel: Buffer, message: Buffer) => {
      try {
        this.#receive(message);
      } catch (error) {
        reportTo(log, 'handle a message from another node')(error);
      }
    });
  }

  static async open(nodeId: string, store: Store, log: Log): Promise<Bus> {
    const subscriber = await store.connectAgain();
    subscriber.options.autoResubscribe = false;
    try {
      await subscriber.subscribe(channelOf(store));
    } catch (error) {
      subscriber.disconnect();
      throw explain(error, UNAVAILABLE);
    }
    return new Bus(nodeId, store, subscriber, log);
  }

  /** Each call needs its own `unsubscribe`. Resolves once Redis has it, or the link is down and a `gap` will follow. */
  subscribe(topic: Topic): Promise<void> {
    const entry = this.#subscriptions.get(topic) ?? {
      users: 0,
      confirmed: Promise.resolve(),
      isConfirmed: false,
    };
    this.#subscriptions.set(topic, entry);
    if (entry.users++ === 0) entry.confirmed = this.#send(topic);
    return entry.confirmed;
  }

  unsubscribe(topic: Topic): void {
    const entry = this.#subscriptions.get(topic);
    if (!entry || --entry.users > 0) return;
    this.#subscriptions.delete(topic);
    this.subscriber.unsubscribe(channelOf(this.store, topic)).catch(ignore);
  }

  /** Whether Redis is known to count this node among the topic's subscribers. */
  hears(topic: Topic): boolean {
    return this.#subscriptions.get(topic)?.isConfirmed ?? false;
  }

  /** Tells the other nodes. */
  async publish<Kind extends keyof Notices>(kind: Kind, body: Notices[Kind], topic?: Topic): Promise<void> {
    await this.store.run([publication(this.store, kind, body, topic, this.nodeId)]);
  }

  close(): void {
    this.#stopPinging();
    this.subscriber.disconnect();
  }

  async #send(topic: Topic): Promise<void> {
    const entry = this.#subscriptions.get(topic);
    const count = await this.subscriber.subscribe(channelOf(this.store, topic)).catch(ignore);
    if (entry) entry.isConfirmed = count !== undefined;
  }

  #receive(message: Buffer): void {
    const headEnd = message.indexOf('\n');
    const [kind, sender, stamp] = message.toString('latin1', 0, headEnd).split(' ');
    if (sender === this.nodeId) return;
    const body = JSON.parse(message.toString('utf8', headEnd + 1)) as never;
    this.emit(kind as keyof Notices, body, Number(stamp));
  }
}
