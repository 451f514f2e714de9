import { isTransient, type Message, type MessageName, type Reply, type ResultOf } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { BaizeError } from './error.js';
import type { Link } from './link.js';

const RESEND_AFTER_MS = 3000;
const RETRY_AFTER_MS = 300;
/** Shorter than the server remembers a command's id, so that a repeat is always known for one. */
const GIVE_UP_AFTER_MS = 4 * 60_000;
const UNANSWERED = refuse(
  'outcome_unknown.unanswered',
  'The server has not answered, so this may or may not have been done.',
);

/** `folded`: the answer was the command's own update, and the table's view already shows it. */
interface Folded {
  folded?: boolean;
}

type Answer<Name extends MessageName> = { ok: true } & ResultOf<Name> & Folded;

interface Pending {
  send(): void;
  answer(reply: Reply): void;
  fail(error: BaizeError): void;
}

/** Sends each message until it is answered: again after a reconnect, a silence, an outage or a rate limit. */
export class Outbox {
  readonly #link: Link;
  readonly #pending = new Set<Pending>();
  readonly #byId = new Map<string, Pending>();
  #closedBy: BaizeError | null = null;

  constructor(link: Link) {
    this.#link = link;
    link.socket.on('reply', (reply) => this.answer(reply.id ?? '', reply));
  }

  /** `name` must be safe to repeat: a command with an id, or a message that only subscribes. */
  send<Name extends MessageName>(name: Name, message: Message<Name>): Promise<Answer<Name>> {
    return new Promise((resolve, reject) => {
      if (this.#closedBy) return reject(this.#closedBy);
      const id = 'id' in message ? message.id : null;
      const giveUpAt = Date.now() + GIVE_UP_AFTER_MS;
      let timer: ReturnType<typeof setTimeout> | undefined;
      const after = (delayMs: number, action: () => void) => {
        clearTimeout(timer);
        timer = setTimeout(action, delayMs);
      };
      const finish = () => {
        clearTimeout(timer);
        this.#byId.delete(id ?? '');
        this.#pending.delete(pending);
      };
      const pending: Pending = {
        send: () => {
          if (id && Date.now() > giveUpAt) {
            return pending.fail(new BaizeError(UNANSWERED));
          }
          const { socket } = this.#link;
          const wasSent = socket.connected;
          after(RESEND_AFTER_MS, () => {
            if (wasSent && socket.connected && this.#link.silentMs >= RESEND_AFTER_MS) this.#link.reconnect();
            pending.send();
          });
          if (!wasSent) return;
          // A command goes without a callback, so that its update can be its answer and one packet does for both.
          if (id) socket.emit(name, message);
          else socket.emit(name, message, (reply: Reply) => pending.answer(reply));
        },
        answer: (reply) => {
          if (!this.#pending.has(pending)) return;
          if (!reply.ok && isTransient(reply.code) && (reply.retryAfterMs ?? 0) < GIVE_UP_AFTER_MS) {
            return after(reply.retryAfterMs ?? RETRY_AFTER_MS, () => pending.send());
          }
          if (!reply.ok) return pending.fail(new BaizeError(reply));
          finish();
          resolve(reply as Answer<Name>);
        },
        fail: (error) => {
          finish();
          reject(error);
        },
      };
      this.#pending.add(pending);
      if (id) this.#byId.set(id, pending);
      pending.send();
    });
  }

  /** Sends a message that must not be repeated. */
  async sendOnce<Name extends MessageName>(name: Name, message: Message<Name>): Promise<void> {
    const { socket } = this.#link;
    const lost = new BaizeError(
      refuse('unavailable.offline', 'You are offline. That may not have been sent.'),
    );
    if (!socket.connected) throw lost;
    const reply = await new Promise<Reply | undefined>((resolve) =>
      socket
        .timeout(RESEND_AFTER_MS)
        .emit(name, message, (_late: unknown, answer?: Reply) => resolve(answer)),
    );
    if (!reply?.ok) throw reply ? new BaizeError(reply) : lost;
  }

  /** Ends a subscription. If a limit refuses that, it is sent again after the wait, unless `isWantedAgain` by then. */
  unsubscribe<Name extends Extract<MessageName, `unwatch${string}`>>(
    name: Name,
    message: Message<Name>,
    isWantedAgain: () => boolean,
  ): void {
    const { socket } = this.#link;
    // A new connection starts with no subscriptions.
    if (!socket.connected) return;
    socket.emit(name, message, (reply: Reply) => {
      if (reply.ok || reply.retryAfterMs === undefined) return;
      setTimeout(() => isWantedAgain() || this.unsubscribe(name, message, isWantedAgain), reply.retryAfterMs);
    });
  }

  answer(id: string, reply: Reply<Folded>): void {
    this.#byId.get(id)?.answer(reply);
  }

  resendAll(): void {
    for (const pending of [...this.#pending]) pending.send();
  }

  close(reason: BaizeError): void {
    this.#closedBy = reason;
    for (const pending of [...this.#pending]) pending.fail(reason);
  }
}
