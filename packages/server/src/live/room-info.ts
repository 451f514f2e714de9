import { PROTOCOL_VERSION, type RoomInfo } from '@baize/protocol';
import type { Log } from '../base/log.js';
import { reportTo } from '../base/periodic.js';
import type { Settings } from '../base/settings.js';
import type { Bus } from '../redis/bus.js';
import type { Heartbeat } from '../redis/heartbeat.js';
import { readControls } from '../redis/room-controls.js';
import type { Store } from '../redis/store.js';
import type { Pulses } from './pulses.js';

interface Sources {
  store: Store;
  settings: Settings;
  bus: Bus;
  heartbeat: Heartbeat;
  pulses: Pulses;
  log: Log;
}

/** For a tunnel, whose address is known only after the start and can change. */
export function setPublicUrl(
  { settings, info, pulses }: { settings: Settings; info: RoomInfo; pulses: Pulses },
  url: string,
): void {
  settings.publicUrl = info.publicUrl = url;
  pulses.announce(info);
}

/** Keeps `info` in step with what staff set, and sends it to every connection when it changes. */
export async function followRoomInfo({ store, settings, bus, heartbeat, pulses, log }: Sources) {
  const { maxBet, refillTo } = settings.limits;
  const fixed = { protocol: PROTOCOL_VERSION, maxBet, refillTo, publicUrl: settings.publicUrl };
  const info: RoomInfo = { ...fixed, ...(await readControls(store, settings)) };
  let expiry: NodeJS.Timeout | undefined;

  async function read(): Promise<void> {
    const before = JSON.stringify(info);
    const { announcement } = Object.assign(info, await readControls(store, settings));
    clearTimeout(expiry);
    if (announcement) expiry = setTimeout(refresh, Date.parse(announcement.until) - Date.now()).unref();
    if (JSON.stringify(info) !== before) pulses.announce(info);
  }
  const refresh = () => void read().catch(reportTo(log, "read the room's switches"));
  bus.on('roomControls', refresh);
  heartbeat.on('resync', refresh);
  await read();
  return { info, stop: () => clearTimeout(expiry) };
}
