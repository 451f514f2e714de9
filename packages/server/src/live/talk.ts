import {
  type ChatDeletion,
  chatIdOfContest,
  type ChatLine,
  contestOfChat,
  type Reaction,
  type Reply,
} from '@baize/protocol';
import { distinctName, type Person, refuse } from '@baize/rules';
import { LOGIN_REQUIRED } from '../accounts/sessions.js';
import { randomId } from '../base/ids.js';
import type { Settings } from '../base/settings.js';
import type { Contests } from '../contests/contests.js';
import { NO_SUCH_CONTEST } from '../contests/stored-contest.js';
import type { Throttles } from '../limits/table.js';
import type { Bus } from '../redis/bus.js';
import { keepLine, readLines, topicOfChat } from '../redis/chat-lines.js';
import type { Store } from '../redis/store.js';
import { isShutOut } from '../tables/access.js';
import type { Connection, Identity } from './connection.js';
import type { Hub } from './hub.js';
import { type Packet, packet } from './packet.js';
import type { TableFeed } from './table-feed.js';
import { refusalToTalk, standingAt, standingIn } from './talk-rights.js';
import type { WatchedContests } from './watched-contests.js';

const NOT_WATCHING = refuse('not_watching.chat', 'Watch the table before you talk at it.');

interface Sources {
  store: Store;
  settings: Settings;
  throttles: Throttles;
  hub: Hub;
  bus: Bus;
  contests: Contests;
  watchedContests: WatchedContests;
}

/**
 * Chat and reactions. The last few lines are kept for a while, for those who arrive or reload. A contest has one chat,
 * which each of its tables shows as its own.
 */
export class Talk {
  constructor(private readonly sources: Sources) {
    const { bus } = sources;
    bus.on('chat', (line) => this.#showLine(line));
    bus.on('chatDeleted', (deletion: ChatDeletion) =>
      this.#tell(deletion.tableId, (tableId) => packet('chatDeleted', { ...deletion, tableId })),
    );
    bus.on('reaction', (reaction) => this.#showReaction(reaction as Reaction));
  }

  async say(connection: Connection, speaker: Identity, tableId: string, text: string): Promise<Reply> {
    const { hub, watchedContests } = this.sources;
    const audience = hub.watchedBy(connection, tableId)?.audience;
    const code = audience ? audience.contest : contestOfChat(tableId);
    if (code !== null && (audience || watchedContests.isWatching(connection, code)))
      return this.#sayInContest(code, speaker, text);
    if (!audience) return NOT_WATCHING;
    const refusal = await refusalToTalk(
      this.sources,
      speaker.playerId,
      standingAt(audience, speaker.playerId),
    );
    const present = Object.entries(audience.names).map(([playerId, name]) => ({ playerId, name }));
    return refusal ?? this.#publish(tableId, speaker, present, text);
  }

  async react(connection: Connection, { tableId, reaction }: Omit<Reaction, 'playerId'>): Promise<Reply> {
    const playerId = connection.accountId;
    if (!playerId) return LOGIN_REQUIRED;
    const audience = this.sources.hub.watchedBy(connection, tableId)?.audience;
    if (!audience) return NOT_WATCHING;
    if (!audience.seated.includes(playerId))
      return refuse('not_seated.reaction', 'Only those who have a seat can react.');
    const refusal = await refusalToTalk(this.sources, playerId, standingAt(audience, playerId));
    if (refusal) return refusal;
    this.#showReaction({ tableId, playerId, reaction });
    await this.sources.bus.publish('reaction', { tableId, playerId, reaction }, `table:${tableId}`);
    return { ok: true };
  }

  async recent({ tableId, audience }: TableFeed, { accountId }: Connection): Promise<ChatLine[]> {
    if (audience && isShutOut(audience, accountId)) return [];
    const lines = await readLines(
      this.sources.store,
      audience?.contest ? chatIdOfContest(audience.contest) : tableId,
    );
    return lines.map((line) => ({ ...line, tableId }));
  }

  async #sayInContest(code: string, speaker: Identity, text: string): Promise<Reply> {
    const { state } = await this.sources.contests.read(code);
    if (!state) return NO_SUCH_CONTEST;
    const refusal =
      (await refusalToTalk(this.sources, speaker.playerId, standingIn(state, speaker.playerId))) ??
      (await this.sources.throttles.contestChat.take({
        key: code,
        member: state.host.playerId === speaker.playerId ? 'host' : null,
      }));
    return refusal ?? this.#publish(chatIdOfContest(code), speaker, [...state.entries, state.host], text);
  }

  /** `present` are those who have a name there already. Anyone else is told from them, and from others who talked lately. */
  async #publish(
    chatId: string,
    { playerId, name }: Person,
    present: Person[],
    text: string,
  ): Promise<Reply> {
    const { store, bus } = this.sources;
    const nameOfOnlooker = async () => {
      const talkers = (await readLines(store, chatId)).filter((line) => line.playerId !== playerId);
      return distinctName(
        name,
        [...present, ...talkers].map((other) => other.name),
      );
    };
    const shown = present.find((person) => person.playerId === playerId)?.name ?? (await nameOfOnlooker());
    const line = {
      tableId: chatId,
      id: randomId(10),
      playerId,
      name: shown,
      text,
      at: new Date().toISOString(),
    };
    await keepLine(store, line);
    this.#showLine(line);
    await bus.publish('chat', line, topicOfChat(chatId));
    return { ok: true };
  }

  #showLine(line: ChatLine): void {
    this.#tell(line.tableId, (tableId) => packet('chat', { ...line, tableId }));
  }

  #showReaction(reaction: Reaction): void {
    this.#tell(reaction.tableId, () => packet('reaction', reaction));
  }

  /** Sends to all on this node who see that chat, under the id by which they know it. */
  #tell(chatId: string, packetFor: (tableId: string) => Packet): void {
    const { hub, watchedContests } = this.sources;
    const code = contestOfChat(chatId);
    const feeds =
      code === null
        ? [hub.feeds.get(chatId)]
        : [...hub.feeds.values()].filter(({ audience }) => audience?.contest === code);
    for (const feed of feeds) {
      if (!feed?.audience) continue;
      const encoded = packetFor(feed.tableId);
      for (const watcher of feed.watchers)
        if (!isShutOut(feed.audience, watcher.accountId)) feed.tell(watcher, encoded);
    }
    if (code === null) return;
    const encoded = packetFor(chatId);
    for (const watcher of watchedContests.watchersOf(code)) watcher.post(encoded);
  }
}
