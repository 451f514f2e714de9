import type { Announcement, RoomSwitches } from '@baize/protocol';
import type { Settings } from '../base/settings.js';
import type { Store } from './store.js';

export type StartFlags = Pick<Settings, 'guests' | 'registration'>;
export type RoomControls = RoomSwitches & { announcement: Announcement | null };

/** How the switches stand until staff move them. */
export const switchesByFlags = ({ guests, registration }: StartFlags): RoomSwitches => ({
  guests,
  registration,
  chat: true,
  staffOnlyTables: false,
});

/** What staff have set. It is read afresh for each thing that it may refuse, so a switch holds on every node at once. */
export async function readControls(store: Store, flags: StartFlags): Promise<RoomControls> {
  const stored = await store.read((redis, keys) => redis.hgetall(keys.roomControls));
  const controls: RoomControls = { ...switchesByFlags(flags), announcement: null };
  for (const [name, json] of Object.entries(stored))
    Object.assign(controls, { [name]: JSON.parse(json) as unknown });
  const isOver = controls.announcement && Date.parse(controls.announcement.until) <= Date.now();
  return isOver ? { ...controls, announcement: null } : controls;
}
