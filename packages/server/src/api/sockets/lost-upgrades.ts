import type { Server } from 'socket.io';
import type { Log } from '../../base/log.js';

const WARN_EVERY_MS = 10 * 60_000;
const WARNING =
  'A request for a WebSocket came without its upgrade, so someone can load the page but not play. ' +
  'A proxy in front of Baize must pass the Upgrade and Connection headers at /socket.io/.';

/** Names a proxy that drops upgrades. Where one stops them altogether, clients send such a request to say so. */
export function warnOfLostUpgrades({ engine }: Server, log: Log): void {
  let warnedAt = -Infinity;
  engine.on('connection_error', ({ context }: { context?: { name?: string } }) => {
    if (context?.name !== 'TRANSPORT_HANDSHAKE_ERROR' || performance.now() < warnedAt + WARN_EVERY_MS) return;
    warnedAt = performance.now();
    log.warn(WARNING);
  });
}
