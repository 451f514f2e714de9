import type { IncomingMessage } from 'node:http';
import { type Failure, handshakeSchema, parse, PROTOCOL_VERSION, type Reply } from '@baize/protocol';
import { refuse } from '@baize/rules';
import { updateGuestName } from '../../accounts/names.js';
import { renameAtTables } from '../../tables/rename.js';
import { type Caller, callerOf, SESSION_EXPIRED } from '../../accounts/sessions.js';
import { addressFinder } from '../peer.js';
import type { Services } from '../services.js';
import { UNAVAILABLE } from '../../redis/store.js';

/** Past a limit, this many more may get far enough to be told so. Beyond that the upgrade itself is refused. */
const TOLD_WHY = 100;

/** Decides who may connect: counts connections by address, and checks each handshake. */
export class ConnectionGate {
  readonly addressOf: (request: IncomingMessage) => string;
  readonly #byAddress = new Map<string, number>();
  open = 0;

  constructor(private readonly node: Services) {
    this.addressOf = addressFinder(node.settings);
  }

  count(address: string, change: 1 | -1): void {
    const count = (this.#byAddress.get(address) ?? 0) + change;
    if (count > 0) this.#byAddress.set(address, count);
    else this.#byAddress.delete(address);
    this.open += change;
  }

  isSwamped(address: string): boolean {
    return this.#overLimit(address, TOLD_WHY) !== null;
  }

  async check(auth: unknown, address: string): Promise<Reply<{ caller: Caller | null }>> {
    const { store, settings, hub, draining } = this.node;
    const handshake = parse(handshakeSchema, auth);
    if (!handshake.ok) return handshake;
    const { protocol, token } = handshake.data;
    if (protocol !== PROTOCOL_VERSION) {
      return refuse(
        'unsupported_protocol',
        `This server speaks protocol ${PROTOCOL_VERSION}, not ${protocol}.`,
      );
    }
    const refusal = draining ? UNAVAILABLE : this.#overLimit(address, 0);
    if (refusal) return refusal;
    if (!token) return { ok: true, caller: null };

    const caller = await callerOf(store, token, settings.limits.sessionMs);
    if (!caller) return SESSION_EXPIRED;
    if (hub.connectionsOf.get(caller.account.id).length >= settings.limits.connectionsPerAccount) {
      return refuse('limit_reached', 'This account is open in too many tabs. Close one.');
    }
    const renamed = caller.account.guest ? await updateGuestName(store, caller.account) : null;
    if (renamed) await renameAtTables(store, renamed);
    return { ok: true, caller: { ...caller, account: renamed ?? caller.account } };
  }

  #overLimit(address: string, slack: number): Failure | null {
    const { connections, connectionsPerAddress } = this.node.settings.limits;
    if (this.open > connections + slack) return refuse('limit_reached', 'The room is full. Try again later.');
    const isCrowded = (this.#byAddress.get(address) ?? 0) > connectionsPerAddress + slack;
    return isCrowded ? refuse('limit_reached', 'There are too many connections from your address.') : null;
  }
}
