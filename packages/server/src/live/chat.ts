import { type ChatLine, type Failure, refusalToChat, type Reply } from '@baize/protocol';
import { distinctName, type Person, refuse } from '@baize/rules';
import { isStaff } from '../accounts/account.js';
import { readAccount } from '../accounts/directory.js';
import { BANNED, SESSION_EXPIRED } from '../accounts/session-ends.js';
import { randomId } from '../base/ids.js';
import type { Settings } from '../base/settings.js';
import type { Throttle } from '../limits/throttle.js';
import { keepLine, readLines } from '../redis/chat-lines.js';
import { readControls } from '../redis/room-controls.js';
import type { Store } from '../redis/store.js';
import type { Bus } from '../redis/bus.js';
import { isShutOut } from '../tables/access.js';
import type { Audience } from '../tables/audience.js';
import { openContestsOf } from '../tables/open-contests.js';
import type { Connection, Identity } from './connection.js';
import { packet } from './packet.js';
import type { Hub } from './hub.js';
import type { TableFeed } from './table-feed.js';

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
    if (!audience) return refuse('not_watching.chat', 'Watch the table before you talk at it.');
    const refusal =
      (await this.#refusal(audience, playerId)) ?? (await this.throttle.take({ key: playerId }));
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

  /** The account and the room's switches are read afresh, so that a change holds on every node at once. */
  async #refusal({ chat, barred, contest, seated }: Audience, playerId: string): Promise<Failure | null> {
    const { store, settings } = this;
    const [player, room] = await Promise.all([readAccount(store, playerId), readControls(store, settings)]);
    if (!player) return SESSION_EXPIRED;
    if (player.account.banned) return BANNED;
    // A contest's code is on the wall, and its host can remove only entrants.
    const outsider =
      contest !== null &&
      !seated.includes(playerId) &&
      !(await openContestsOf(store, playerId)).includes(contest);
    return refusalToChat({
      account: { muted: player.account.muted === true, staff: isStaff(player.account) },
      room,
      table: { chat, removed: barred.includes(playerId), outsider },
    });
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
