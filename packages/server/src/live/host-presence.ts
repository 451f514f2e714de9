import { isTransient } from '@baize/protocol';
import type { Audience } from '../tables/audience.js';
import type { Tables } from '../tables/tables.js';
import type { Hub } from './hub.js';

/**
 * Tells a table that waits for its host when the host comes and goes. The table stores the time, so it holds on every
 * node and through crashes. Any node that watches the table corrects it, and so does the one that the last watcher left.
 */
export class HostPresence {
  readonly #waiting = new Map<string, Audience>();

  constructor(
    private readonly hub: Hub,
    private readonly tables: Tables,
  ) {
    hub.on('company', (tableId) => {
      const audience = hub.feeds.get(tableId)?.audience;
      if (audience && audience.isHostOnline !== null) this.#waiting.set(tableId, audience);
      else this.#waiting.delete(tableId);
    });
  }

  /** Takes the hosts that the nodes see at a table. Resolves with false if the table has yet to be told. */
  async report(tableId: string, hostsSeen: (string | undefined)[]): Promise<boolean> {
    const audience = this.#waiting.get(tableId);
    if (!audience?.host) return true;
    const online = hostsSeen.includes(audience.host);
    if (online !== audience.isHostOnline) {
      const reply = await this.tables.run({ tableId, type: 'hostPresence', playerId: audience.host, online });
      if (!reply.ok && isTransient(reply.code)) return false;
    }
    if (!this.hub.feeds.has(tableId)) this.#waiting.delete(tableId);
    return true;
  }
}
