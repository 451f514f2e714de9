import { randomUUID } from 'node:crypto';
import { join } from 'node:path';
import { connectSocketIo, type SocketIoClient } from '../load/socket-io.js';
import { PLAYERS, type Table } from '../load/table.js';
import { CHIPS, TABLE, TIMING } from '../peers/setting.js';
import { type Crowdable, post, times } from './contender.js';
import { type DurableRedis, type Program, startDurableRedis, startProgram } from './programs.js';

const MAIN = new URL('../../../packages/cli/dist/main.js', import.meta.url);
const PLENTY = 1_000_000;

/** Every check still runs. These only keep one address and its tireless players from being turned away. */
const LIMITS = {
  ...TIMING,
  startChips: CHIPS,
  messagesPerSecond: PLENTY,
  connectionsPerAddress: PLENTY,
  requestsPerAddressPerMinute: PLENTY,
  accountsPerAddressPerHour: PLENTY,
  tablesPerAddressPerHour: PLENTY,
};

export interface BaizeOptions {
  nodes?: number;
  /** Keeps each table's viewers on one node. Otherwise they are dealt out in turn, which is the worst case. */
  apart?: boolean;
  /** Guests play as others do, but cost no password hash to make and are not in players.dat. */
  guests?: boolean;
  limits?: Record<string, number>;
  redis?: DurableRedis;
  main?: URL;
}

let commands = 0;
/** As long as the client's own. */
export const commandId = () => (commands++).toString(16).padStart(16, '0');

/** The real `baize serve`. */
export class Baize implements Crowdable {
  readonly tableIds = new WeakMap<Table, string>();
  readonly clients = new WeakMap<Table, SocketIoClient[]>();
  /** Sessions to use before any new account is made. */
  tokens: string[] = [];

  private constructor(
    readonly programs: Program[],
    readonly redis: DurableRedis,
    private readonly guests: boolean,
    private readonly apart: boolean,
  ) {}

  static async start({
    nodes = 1,
    apart = false,
    guests = false,
    limits,
    redis,
    main = MAIN,
  }: BaizeOptions = {}) {
    redis ??= await startDurableRedis();
    const dataDir = join(redis.dir, 'baize');
    const pairs = Object.entries({ ...LIMITS, ...limits }).map((pair) => pair.join('='));
    const args = ['serve', '--port', '0', '--data-dir', dataDir, '--redis-url', redis.url];
    args.push('--log-level', 'warn', '--limit', pairs.join());
    const programs: Program[] = [];
    while (programs.length < nodes) programs.push(await startProgram(main, args));
    return new Baize(programs, redis, guests, apart);
  }

  async signUp(asGuest = this.guests): Promise<string> {
    const [path, body] = asGuest
      ? ['/api/guests', {}]
      : ['/api/accounts', { login: `p${randomUUID().slice(0, 8)}`, password: 'bench password' }];
    return (await post<{ token: string }>(this.programs[0].port, path, body)).token;
  }

  connect(table: Table, viewer: number, token?: string): Promise<SocketIoClient> {
    const { port } = this.programs[(this.apart ? table.index : viewer) % this.programs.length];
    return connectSocketIo(port, {
      auth: { protocol: 1, token },
      onLost: table.fail,
      onEvent(name, decode) {
        if (name === 'update') {
          if (viewer === 0) table.follow((decode()[0] as { events: [] }).events);
          table.seen();
        } else if (name === 'reply') {
          const [reply] = decode() as { ok: boolean; message: string }[];
          if (!reply.ok) table.fail(new Error(`An action was refused: ${reply.message}`));
        }
      },
    });
  }

  async open(table: Table, spectators: number, options = TABLE) {
    const players = await times(PLAYERS, async (seat) =>
      this.connect(table, seat, this.tokens.pop() ?? (await this.signUp())),
    );
    table.viewers.push(...players);
    const { tableId } = await players[0].ask<{ tableId: string }>('createTable', {
      id: commandId(),
      options,
    });
    for (const [seat, player] of players.entries())
      await player.ask('sit', { id: commandId(), tableId, seat });
    await Promise.all(players.map((player) => player.ask('watch', { tableId })));
    this.tableIds.set(table, tableId);
    this.clients.set(table, players.slice());
    await this.addSpectators(table, spectators);
    table.send = (seat, { type, ...fields }) =>
      players[seat].emit(type, { id: commandId(), tableId, ...fields });
  }

  async addSpectators(table: Table, count: number) {
    await times(count, async (index) => {
      const spectator = await this.connect(table, PLAYERS + index, this.tokens.pop());
      table.viewers.push(spectator);
      this.clients.get(table)?.push(spectator);
      await spectator.ask('watch', { tableId: this.tableIds.get(table) });
    });
  }
}
