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
