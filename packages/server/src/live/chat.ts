import type { ChatLine, Reply } from '@baize/protocol';
import { distinctName, type Person, refuse } from '@baize/rules';
import { isStaff } from '../accounts/account.js';
import { readAccount } from '../accounts/directory.js';
import { refusalToChat } from '../accounts/permissions.js';
import { randomId } from '../base/ids.js';
import type { Settings } from '../base/settings.js';
import { keepLine, readLines } from '../redis/chat-lines.js';
import type { Store } from '../redis/store.js';
import type { Throttle } from '../redis/throttle.js';
import type { Bus } from '../redis/bus.js';
import { BARRED, isShutOut } from '../tables/access.js';
import type { Audience } from '../tables/audience.js';
import { openContestsOf } from '../tables/open-contests.js';
import type { Connection, Identity } from './connection.js';
import { packet } from './packet.js';
import type { Hub } from './hub.js';
import type { TableFeed } from './table-feed.js';

const OUTSIDER = refuse('chat_off', 'Only those in the contest can talk at its tables.');

/** Table talk. The last few lines are kept for a while, for those who arrive or reload. */
export class Chat {
  constructor(
    private readonly store: Store,
    private readonly settings: Settings,
    private readonly hub: Hub,
    private readonly bus: Bus,
    private readonly throttle: Throttle,
  ) {
    bus.on('chat', (line) => this.#show(line));
    bus.on('chatDeleted', (deletion) =>
      hub.feeds.get(deletion.tableId)?.broadcast(packet('chatDeleted', deletion)),
    );
  }

  async say(
    connection: Connection,
    { playerId, name }: Identity,
    tableId: string,
    text: string,
  ): Promise<Reply> {
    const audience = this.hub.watchedBy(connection, tableId)?.audience;
    if (!audience) return refuse('not_watching', 'Watch the table before you talk at it.');
    if (!audience.chat) return refuse('chat_off', 'The host has turned chat off.');
    if (audience.barred.includes(playerId)) return BARRED;
    const refusal =
      (await this.throttle.take({ key: playerId })) ??
      (await refusalToChat({ store: this.store, settings: this.settings }, playerId)) ??
      ((await this.#isOutsider(audience, playerId)) ? OUTSIDER : null);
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
    await keepLine(this.store, line);
    this.#show(line);
    await this.bus.publish('chat', line, `table:${tableId}`);
    return { ok: true };
  }

  async recent({ tableId, audience }: TableFeed, { accountId }: Connection): Promise<ChatLine[]> {
    return audience && isShutOut(audience, accountId) ? [] : readLines(this.store, tableId);
  }

  /** A contest's code is on the wall, and its host can remove only entrants. */
  async #isOutsider({ contest, seated }: Audience, playerId: string): Promise<boolean> {
    if (!contest || seated.includes(playerId)) return false;
    const [codes, player] = await Promise.all([
      openContestsOf(this.store, playerId),
      readAccount(this.store, playerId),
    ]);
    return !codes.includes(contest) && !(player && isStaff(player.account));
  }

  /** Tells a spectator from those at the table, and from the others who have talked lately. */
  async #spectatorName(tableId: string, { names }: Audience, { playerId, name }: Person): Promise<string> {
    const talkers = (await readLines(this.store, tableId)).filter((line) => line.playerId !== playerId);
    return distinctName(name, [...Object.values(names), ...talkers.map((line) => line.name)]);
  }

  #show(line: ChatLine): void {
    const feed = this.hub.feeds.get(line.tableId);
    if (!feed?.audience) return;
    const encoded = packet('chat', line);
    for (const watcher of feed.watchers)
      if (!isShutOut(feed.audience, watcher.accountId)) feed.tell(watcher, encoded);
  }
}
