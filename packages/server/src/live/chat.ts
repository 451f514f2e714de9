import type { ChatLine, Reply } from '@baize/protocol';
import { distinctName, type Person, refuse } from '@baize/rules';
import { randomId } from '../base/ids.js';
import type { Store } from '../redis/store.js';
import type { Throttle } from '../redis/throttle.js';
import type { Bus } from '../redis/bus.js';
import { BARRED, isShutOut } from '../tables/access.js';
import type { Audience } from '../tables/update.js';
import type { Connection, Identity } from './connection.js';
import { packet } from './packet.js';
import type { Hub } from './hub.js';
import type { TableFeed } from './table-feed.js';

const LINES_KEPT = 30;
const KEPT_FOR_MS = 3 * 60 * 60 * 1000;

/** Table talk. The last few lines are kept for a while, for those who arrive or reload. */
export class Chat {
  constructor(
    private readonly store: Store,
    private readonly hub: Hub,
    private readonly bus: Bus,
    private readonly throttle: Throttle,
  ) {
    bus.on('chat', (line) => this.#show(line));
  }

  async say(
    connection: Connection,
    { playerId, name }: Identity,
    tableId: string,
    text: string,
  ): Promise<Reply> {
    const audience = connection.feeds.find((feed) => feed.tableId === tableId)?.audience;
    if (!audience) return refuse('not_watching', 'Watch the table before you talk at it.');
    if (!audience.chat) return refuse('chat_off', 'The host has turned chat off.');
    if (audience.barred.includes(playerId)) return BARRED;
    const refusal = await this.throttle.take({ key: playerId });
    if (refusal) return refusal;

    const shown =
      audience.names[playerId] ?? (await this.#spectatorName(tableId, audience, { playerId, name }));
    const line: ChatLine = {
      tableId,
      id: randomId(10),
      playerId,
      name: shown,
      text,
      at: new Date().toISOString(),
    };
    const key = this.#keyOf(tableId);
    await this.store.run([
      ['RPUSH', key, JSON.stringify(line)],
      ['LTRIM', key, -LINES_KEPT, -1],
      ['PEXPIRE', key, KEPT_FOR_MS],
    ]);
    this.#show(line);
    await this.bus.publish('chat', line, `table:${tableId}`);
    return { ok: true };
  }

  async recent({ tableId, audience }: TableFeed, { accountId }: Connection): Promise<ChatLine[]> {
    return audience && isShutOut(audience, accountId) ? [] : this.#lines(tableId);
  }

  async #lines(tableId: string): Promise<ChatLine[]> {
    const lines = await this.store.read((redis) => redis.lrange(this.#keyOf(tableId), 0, -1));
    return lines.map((json) => JSON.parse(json) as ChatLine);
  }

  /** For a table that has closed. If this never reaches Redis, the lines expire instead. */
  async forget(tableId: string): Promise<void> {
    await this.store.run([['DEL', this.#keyOf(tableId)]]);
  }

  /** Tells a spectator from those at the table, and from the others who have talked lately. */
  async #spectatorName(tableId: string, { names }: Audience, { playerId, name }: Person): Promise<string> {
    const talkers = (await this.#lines(tableId)).filter((line) => line.playerId !== playerId);
    return distinctName(name, [...Object.values(names), ...talkers.map((line) => line.name)]);
  }

  #keyOf(tableId: string): string {
    return `${this.store.options.prefix}chat:${tableId}`;
  }

  #show(line: ChatLine): void {
    const feed = this.hub.feeds.get(line.tableId);
    if (!feed?.audience) return;
    const encoded = packet('chat', line);
    for (const watcher of feed.watchers)
      if (!isShutOut(feed.audience, watcher.accountId)) feed.tell(watcher, encoded);
  }
}
