import { loadScript } from './script.js';
import type { Store } from './store.js';

const READ_TIME = loadScript('read-time');

/** Now, in microseconds, by the time that the scripts store (see redis/scripts/shared/time.lua). */
export const readStamp = async (store: Store): Promise<number> => Number(await store.run(READ_TIME, []));

/** This node's copy of the room's clock (see redis/scripts/shared/room-clock.lua). Every commit corrects it. */
export class RoomClock {
  #offsetMs = Date.now() - performance.now();

  now(): number {
    return Math.ceil(performance.now() + this.#offsetMs);
  }

  set(roomMs: number): void {
    this.#offsetMs = roomMs - performance.now();
  }
}
