import type { Failure } from '@baize/protocol';
import { refuse } from '@baize/rules';
import type { Limits } from '../base/limits.js';

/** Past a limit, this many more may be open, so that they can be told why they are refused. */
const TOLD_WHY = 100;
/** All who have no account are counted as one holder. */
const NOBODY = '';

const ROOM_FULL = refuse('limit_reached.room_full', 'The room is full. Try again later.');
const ADDRESS_FULL = refuse(
  'limit_reached.address_connections',
  'There are too many connections from your address.',
);
const TOO_MANY_TABS = refuse('limit_reached.tabs', 'This account is open in too many tabs. Close one.');

/** Whose socket it is. When all hold one, a higher standing takes the place of a lower. */
interface Holder {
  accountId: string;
  standing: number;
}

interface Closable {
  close(): void;
}

/** One address's sockets, oldest first. */
interface Sockets {
  awaitingHandshake: Set<Closable>;
  /** With the account of each. */
  admitted: Map<Closable, string>;
}

/** Holds a node's sockets to the limits. At a limit, whoever has most of an address's sockets makes room. */
export class ConnectionCounts {
  readonly #byAddress = new Map<string, Sockets>();
  readonly #byAccount = new Map<string, number>();
  readonly #standings = new WeakMap<Closable, number>();
  #admitted = 0;
  open = 0;

  constructor(private readonly limits: Limits) {}

  add(address: string, socket: Closable): void {
    const sockets = this.#byAddress.get(address) ?? { awaitingHandshake: new Set(), admitted: new Map() };
    this.#byAddress.set(address, sockets);
    const { awaitingHandshake, admitted } = sockets;
    awaitingHandshake.add(socket);
    this.open += 1;
    const { connections, connectionsPerAddress } = this.limits;
    const excess = Math.max(
      this.open - connections,
      awaitingHandshake.size + admitted.size - connectionsPerAddress,
    );
    if (excess <= TOLD_WHY) return;
    const [oldest = socket] = awaitingHandshake;
    this.#close(address, oldest);
  }

  /** Checks and counts in one step, so that handshakes which come together cannot all pass. */
  admit(
    address: string,
    socket: Closable,
    { accountId, standing }: Holder = { accountId: NOBODY, standing: 0 },
  ): Failure | null {
    const { connections, connectionsPerAddress, connectionsPerAccount } = this.limits;
    const sockets = this.#byAddress.get(address);
    if (!sockets?.awaitingHandshake.has(socket)) return ADDRESS_FULL;
    const held = this.#byAccount.get(accountId) ?? 0;
    if (accountId !== NOBODY && held >= connectionsPerAccount) return TOO_MANY_TABS;
    const isRoomFull = this.#admitted >= connections;
    if (isRoomFull || sockets.admitted.size >= connectionsPerAddress) {
      const spare = spareSocket(sockets, accountId) ?? (held === 0 && this.#newestBelow(standing, sockets));
      if (!spare) return isRoomFull ? ROOM_FULL : ADDRESS_FULL;
      this.#close(address, spare);
    }
    sockets.awaitingHandshake.delete(socket);
    sockets.admitted.set(socket, accountId);
    if (standing > 0) this.#standings.set(socket, standing);
    this.#count(accountId, 1);
    return null;
  }

  remove(address: string, socket: Closable): void {
    const sockets = this.#byAddress.get(address);
    const accountId = sockets?.admitted.get(socket);
    if (!sockets || !(sockets.awaitingHandshake.delete(socket) || sockets.admitted.delete(socket))) return;
    this.open -= 1;
    if (accountId !== undefined) this.#count(accountId, -1);
    if (sockets.awaitingHandshake.size + sockets.admitted.size === 0) this.#byAddress.delete(address);
  }

  /** The newest socket of the lowest standing, if that is below this one. */
  #newestBelow(standing: number, sockets: Sockets): Closable | undefined {
    const newestOf = (wanted: number) =>
      [...sockets.admitted.keys()].findLast((socket) => (this.#standings.get(socket) ?? 0) === wanted);
    return standing === 0 ? undefined : (this.#newestBelow(standing - 1, sockets) ?? newestOf(standing - 1));
  }

  #count(accountId: string, change: 1 | -1): void {
    const count = (this.#byAccount.get(accountId) ?? 0) + change;
    if (count > 0) this.#byAccount.set(accountId, count);
    else this.#byAccount.delete(accountId);
    this.#admitted += change;
  }

  #close(address: string, socket: Closable): void {
    this.remove(address, socket);
    socket.close();
  }
}

/** The newest socket of whoever holds most, if they would still hold as many as the newcomer. */
function spareSocket({ admitted }: Sockets, newcomer: string): Closable | null {
  const counts = new Map<string, number>();
  let most = 0;
  let newest: Closable | null = null;
  for (const [socket, holder] of admitted) {
    const count = (counts.get(holder) ?? 0) + 1;
    counts.set(holder, count);
    if (count >= most) [most, newest] = [count, socket];
  }
  return most > (counts.get(newcomer) ?? 0) + 1 ? newest : null;
}
