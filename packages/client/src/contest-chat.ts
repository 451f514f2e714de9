import { type ChatDeletion, chatIdOfContest, type ChatLine } from '@baize/protocol';
import { Emitter } from './emitter.js';
import { type Endpoint, request } from './http.js';
import type { Link } from './link.js';
import type { Outbox } from './outbox.js';

const MAX_LINES = 100;

/** The one chat of a contest. It is live for as long as the contest is watched. */
export class ContestChat extends Emitter<{ change: ChatLine[] }> {
  readonly #code: string;
  readonly #id: string;
  readonly #endpoint: Endpoint;
  readonly #outbox: Outbox;
  #lines: ChatLine[] = [];
  /** Stops listening. The contest itself is still watched. */
  readonly close: () => void;

  /** @internal Chats come from a `Room`. */
  constructor(code: string, endpoint: Endpoint, { socket }: Link, outbox: Outbox) {
    super();
    this.#code = code;
    this.#id = chatIdOfContest(code);
    this.#endpoint = endpoint;
    this.#outbox = outbox;
    const add = (line: ChatLine) => {
      if (line.tableId === this.#id) this.#show([...this.#lines.filter(({ id }) => id !== line.id), line]);
    };
    const remove = (deletion: ChatDeletion) => {
      if (deletion.tableId !== this.#id) return;
      this.#show(
        this.#lines.filter(({ id, playerId }) =>
          'lineId' in deletion ? id !== deletion.lineId : playerId !== deletion.playerId,
        ),
      );
    };
    // The first view on a new connection means that lines are being sent again. A failure waits for the next one.
    let isBehind = false;
    const fallBehind = () => (isBehind = true);
    const catchUp = (view: { code: string }) => {
      if (view.code !== code || !isBehind) return;
      isBehind = false;
      this.catchUp().catch(fallBehind);
    };
    socket.on('chat', add).on('chatDeleted', remove).on('welcome', fallBehind).on('contest', catchUp);
    this.close = () =>
      void socket
        .off('chat', add)
        .off('chatDeleted', remove)
        .off('welcome', fallBehind)
        .off('contest', catchUp);
  }

  /** Oldest first. The list is replaced on every change, never altered. */
  get lines(): ChatLine[] {
    return this.#lines;
  }

  say(text: string): Promise<void> {
    return this.#outbox.sendOnce('chat', { tableId: this.#id, text });
  }

  /** @internal Takes the lines that the room keeps, and those that came while it asked. */
  async catchUp(): Promise<void> {
    const known = new Set(this.#lines);
    const { lines } = await request(this.#endpoint, 'GET /api/contests/:code/chat', { code: this.#code });
    const heard = this.#lines.filter((line) => !known.has(line) && !lines.some(({ id }) => id === line.id));
    this.#show([...lines, ...heard]);
  }

  #show(lines: ChatLine[]): void {
    this.emit('change', (this.#lines = lines.slice(-MAX_LINES)));
  }
}
