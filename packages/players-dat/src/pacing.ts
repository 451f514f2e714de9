import { setImmediate } from 'node:timers/promises';

const SLICE_ITEMS = 500;

/** Visits every item, giving way to the event loop between slices so that a big file never holds up play. */
export async function paced<T>(items: Iterable<T>, visit: (item: T, index: number) => void): Promise<void> {
  let index = 0;
  for (const item of items) {
    visit(item, index);
    if (++index % SLICE_ITEMS === 0) await setImmediate();
  }
}
