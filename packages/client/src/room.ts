import {
  type Account,
  type Balances,
  type ContestPage,
  isClosedRoom,
  type Leaderboard,
  type Notice,
  type Reaction,
  type RoomInfo,
  type Route,
  type RouteInput,
  type RouteOutput,
  type TablePage,
} from '@baize/protocol';
import type { ContestRequest, TableRequest } from '@baize/rules';
import type { Contest } from './contest.js';
import { ContestChat } from './contest-chat.js';
import { Emitter } from './emitter.js';
import { BaizeError, closed } from './error.js';
import type { TableFollower } from './table-follower.js';
import { FollowedContests } from './followed-contests.js';
import { type Endpoint, request } from './http.js';
import { Link } from './link.js';
import { Outbox } from './outbox.js';
import { BalanceCache } from './balance-cache.js';
import { randomHex } from './random.js';
import type { Table } from './table.js';

/** All that is known of the room. It is replaced on every change, never altered. */
export interface RoomState {
  /** `unavailable`: the server answers but cannot store anything. Every status but `closed` mends itself. */
  status: 'connecting' | 'online' | 'offline' | 'unavailable' | 'closed';
  /** Why the status is not `online`, where that is known. */
  problem: BaizeError | null;
  info: RoomInfo | null;
  /** Null for a spectator without an account. Its chips are live. */
  account: Account | null;
  /** Live balances by player id, for all who sit at the tables being watched. */
  chips: Readonly<Record<string, number>>;
  /** Null unless `watchLobby` is on. */
  lobby: TablePage | null;
  leaderboard: Leaderboard | null;
  /** The listed contests. */
  contests: ContestPage | null;
}

type TableCode = typeof import('./table-code.js');

const NO_LOBBY = { lobby: null, leaderboard: null, contests: null };

interface RoomEvents {
  change: RoomState;
  /** Comes once for each of the account's unread notices. */
  notice: Notice;
  /** From any table that is being watched. */
  reaction: Reaction;
}

/** A live connection to a card room, as one account or as a spectator. It reconnects and catches up by itself. */
export class Room extends Emitter<RoomEvents> {
  readonly #endpoint: Endpoint;
  readonly #tableCode: TableCode | undefined;
  readonly #link: Link;
  readonly #outbox: Outbox;
  readonly #balanceCache = new BalanceCache();
  readonly #tables = new Map<string, { follower: TableFollower; table: Table }>();
  readonly #contests: FollowedContests;
  #lobbyWatchers = 0;
  #clockOffsetMs = 0;
  #state: RoomState = {
    status: 'connecting',
    problem: null,
    info: null,
    account: null,
    chips: {},
    ...NO_LOBBY,
  };

  /** Starts connecting, and keeps trying. `connect` waits for the first attempt instead. */
  constructor(endpoint: Endpoint, /** @internal */ tableCode?: TableCode) {
    super();
    this.#tableCode = tableCode;
    this.#endpoint = endpoint;
    this.#link = new Link(endpoint);
    this.#outbox = new Outbox(this.#link);
    this.#contests = new FollowedContests(this.#link, this.#outbox, (tableId) => this.watch(tableId));
    this.#followConnection();
    this.#followTables();
  }

  /** @internal Kept apart, so that a page which shows no table is spared the games' rules and the check of the deal. */
  static loadTableCode(): Promise<TableCode> {
    return import('./table-code.js');
  }

  get state(): RoomState {
    return this.#state;
  }

  /** The session's token, to connect with again. */
  get token(): string | null {
    return this.#endpoint.token ?? null;
  }

  /** The time on the room's clock, which deadlines are on. */
  now(): number {
    return Date.now() + this.#clockOffsetMs;
  }

  /** Calls an HTTP route with this session. */
  request<Name extends Route>(route: Name, input: RouteInput<Name>): Promise<RouteOutput[Name]> {
    return request(this.#endpoint, route, input);
  }

  /** Marks notices as read, in every tab. */
  async dismissNotices(ids: string[]): Promise<void> {
    await this.request('POST /api/me/notices/read', { ids });
    const { account } = this.#state;
    if (account)
      this.#change({
        account: { ...account, notices: account.notices.filter(({ id }) => !ids.includes(id)) },
      });
  }

  /** Opens a table, with this account as its host, and watches it. */
  async createTable(options: TableRequest): Promise<Table> {
    const { tableId, invite } = await this.#outbox.send('createTable', { id: randomHex(8), options });
    return this.watch(tableId, { invite });
  }

  /** Takes a seat and watches the table. This also works where spectators are not let in. */
  async sit(
    tableId: string,
    { invite, seat, buyIn }: { invite?: string | null; seat?: number; buyIn?: number } = {},
  ): Promise<Table> {
    const command = { id: randomHex(8), tableId, seat, buyIn, invite: invite ?? undefined };
    const { folded } = await this.#outbox.send('sit', command);
    const known = this.#tables.get(tableId);
    // A table that already shows the seat needs no new snapshot.
    return folded && known && !known.follower.ended ? known.table : this.watch(tableId, { invite });
  }

  /** Watching a table again gives the same `Table`, until that is closed. */
  async watch(tableId: string, { invite }: { invite?: string | null } = {}): Promise<Table> {
    const code = this.#tableCode ?? (await Room.loadTableCode());
    const known = this.#tables.get(tableId);
    const { follower, table } =
      known && !known.follower.ended ? known : this.#track(code, tableId, invite ?? undefined);
    await follower.catchUp();
    if (follower.ended) throw follower.ended;
    return table;
  }

  /** Makes a contest and watches it. This account is its host, and plays only if it enters too. */
  createContest(options: ContestRequest): Promise<Contest> {
    return this.#contests.create(options);
  }

  /** Enters a contest and watches it. Entering again changes nothing. */
  enterContest(code: string): Promise<Contest> {
    return this.#contests.enter(code);
  }

  /** Needs no account. Watching a contest again gives the same `Contest`, until that is closed. */
  watchContest(code: string): Promise<Contest> {
    return this.#contests.watch(code);
  }

  /** Watches a contest, and gives its chat. */
  async contestChat(typed: string): Promise<ContestChat> {
    const { code } = await this.watchContest(typed);
    const chat = new ContestChat(code, this.#endpoint, this.#link, this.#outbox);
    try {
      await chat.catchUp();
    } catch (error) {
      chat.close();
      throw error;
    }
    return chat;
  }

  /** Keeps `state.lobby`, `state.contests` and `state.leaderboard` live until the returned function is called. */
  watchLobby(): () => void {
    if (this.#lobbyWatchers++ === 0) this.#subscribeToLobby();
    let stopped = false;
    return () => {
      if (!stopped && --this.#lobbyWatchers === 0)
        this.#outbox.unsubscribe('unwatchLobby', {}, () => this.#lobbyWatchers > 0);
      stopped = true;
    };
  }

  /** Call when a tab wakes or the network returns, to catch up now rather than at the next heartbeat. */
  wake(): void {
    if (!this.#link.socket.connected) return this.#link.reconnect();
    for (const follower of this.#followers()) void follower.catchUp();
    this.#contests.catchUp();
  }

  /** Disconnects. Seats are kept, and the session stays valid. */
  close(): void {
    this.#end(closed());
  }

  #track(
    code: TableCode,
    tableId: string,
    invite: string | undefined,
  ): { follower: TableFollower; table: Table } {
    const playerId = () => this.#state.account?.id ?? null;
    const follower = new code.TableFollower(tableId, invite, this.#outbox, playerId);
    const table = new code.Table(follower, this.#outbox, {
      playerId,
      chips: () => this.#state.account?.chips,
      release: () => this.#unwatch(tableId),
    });
    this.#tables.set(tableId, { follower, table });
    return { follower, table };
  }

  #unwatch(tableId: string): void {
    this.#outbox.unsubscribe('unwatch', { tableId }, () =>
      this.#followers().some((each) => each.tableId === tableId),
    );
  }

  #followers(): TableFollower[] {
    for (const [tableId, { follower }] of this.#tables) if (follower.ended) this.#tables.delete(tableId);
    return [...this.#tables.values()].map(({ follower }) => follower);
  }

  #isShutOut(info: RoomInfo | null): boolean {
    return !this.#state.account && info !== null && isClosedRoom(info);
  }

  #subscribeToLobby(): void {
    // A refusal here means that this connection or the room is closed, and the state reports either.
    if (this.#link.socket.connected) this.#outbox.send('watchLobby', {}).catch(() => undefined);
  }

  #followConnection(): void {
    const link = this.#link;
    link.on('down', () => this.#change({ status: 'offline' }));
    link.on('failed', (problem) => {
      this.#change({ status: problem.code === 'unavailable' ? 'unavailable' : 'offline', problem });
    });
    link.on('rejected', (reason) => this.#end(reason));
    link.socket.on('welcome', ({ room, account, now }) => {
      this.#clockOffsetMs = now - Date.now();
      this.#balanceCache.forgetStamps();
      if (account) this.#balanceCache.take({ stamp: 0, chips: { [account.id]: account.chips } });
      this.#change({ status: 'online', problem: null, info: room, account, chips: this.#balanceCache.chips });
      if (this.#isShutOut(room)) this.#change(NO_LOBBY);
      this.#outbox.resendAll();
      for (const follower of this.#followers()) void follower.catchUp();
      this.#contests.catchUp();
      if (this.#lobbyWatchers > 0) this.#subscribeToLobby();
    });
    link.socket.on('pulse', ({ now, available, versions, balances }) => {
      this.#clockOffsetMs = now - Date.now();
      const status = available ? 'online' : 'unavailable';
      if (status !== this.#state.status) this.#change({ status });
      this.#takeBalances(balances);
      if (available) for (const follower of this.#followers()) follower.takePulse(versions[follower.tableId]);
      const seated = () =>
        this.#followers().flatMap(({ state }) => state?.view.seats.map((seat) => seat?.playerId ?? '') ?? []);
      this.#balanceCache.prune(() => [this.#state.account?.id ?? '', ...seated()]);
    });
    link.socket.on('account', (account) => {
      this.#change({ account: { ...account, chips: this.#balanceCache.chips[account.id] ?? account.chips } });
    });
    link.socket.on('room', (info) => {
      const wasShutOut = this.#isShutOut(this.#state.info);
      this.#change({ info, ...(this.#isShutOut(info) && NO_LOBBY) });
      if (wasShutOut && this.#lobbyWatchers > 0) this.#subscribeToLobby();
    });
    link.socket.on('balances', (balances) => this.#takeBalances(balances));
    link.socket.on('lobby', (lobby) => this.#change({ lobby }));
    link.socket.on('contests', (contests) => this.#change({ contests }));
    link.socket.on('leaderboard', (leaderboard) => this.#change({ leaderboard }));
  }

  #followTables(): void {
    const { socket } = this.#link;
    const followerOf = (tableId: string) => this.#tables.get(tableId)?.follower;
    socket.on('snapshot', (snapshot) => {
      this.#clockOffsetMs = snapshot.now - Date.now();
      this.#takeBalances(snapshot.balances);
      const follower = followerOf(snapshot.tableId);
      if (follower && !follower.ended) follower.takeSnapshot(snapshot);
      // A table that was closed while its `watch` was under way would otherwise keep a ghost spectator.
      else this.#unwatch(snapshot.tableId);
    });
    socket.on('update', (update) => {
      this.#takeBalances(update.balances);
      const folded = followerOf(update.tableId)?.takeUpdate(update);
      const own = `${this.#state.account?.id}:`;
      for (const ack of update.acks ?? [])
        if (ack.startsWith(own)) this.#outbox.answer(ack.slice(own.length), { ok: true, folded });
    });
    socket.on('presence', (presence) => followerOf(presence.tableId)?.takePresence(presence));
    socket.on('chat', (line) => followerOf(line.tableId)?.takeChat(line));
    socket.on('chatDeleted', (deletion) => followerOf(deletion.tableId)?.deleteChat(deletion));
    socket.on('reaction', (reaction) => this.emit('reaction', reaction));
    socket.on('evicted', (eviction) => followerOf(eviction.tableId)?.end(new BaizeError(eviction)));
  }

  #takeBalances(balances: Balances | undefined): void {
    if (!balances || !this.#balanceCache.take(balances)) return;
    const { chips } = this.#balanceCache;
    const { account } = this.#state;
    const own = account ? chips[account.id] : undefined;
    this.#change({
      chips,
      account: account && own !== undefined && own !== account.chips ? { ...account, chips: own } : account,
    });
  }

  #end(reason: BaizeError): void {
    this.#change({ status: 'closed', problem: reason });
    this.#link.close();
    this.#outbox.close(reason);
    for (const follower of this.#followers()) follower.end(reason);
    this.#contests.end(reason);
  }

  #change(change: Partial<RoomState>): void {
    if (this.#state.status === 'closed') return;
    const known = this.#state.account?.notices ?? [];
    this.#state = { ...this.#state, ...change };
    this.emit('change', this.#state);
    for (const notice of change.account?.notices ?? []) {
      // The first ones come with the welcome, before whoever awaits `connect` has been able to listen.
      if (!known.some(({ id }) => id === notice.id)) setTimeout(() => this.emit('notice', notice));
    }
  }
}
